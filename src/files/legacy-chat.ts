import { type SiteComment, siteComment, UPLOADER_FORK } from "../niconico/comment.ts";
import { number } from "../niconico/reply.ts";

const FORKS = ["main", UPLOADER_FORK, "easy", "ai"];
/** In live logs, these values of `premium` mark the system's and the broadcaster's messages. */
const STAFF = [2, 3, 6, 7];

/** Reads a `chat` of the site's old API, whose XML attributes and JSON fields have the same names. */
export function readLegacyChat(chat: Record<string, unknown>, text: unknown): SiteComment | undefined {
  if (typeof text !== "string" || number(chat.deleted) > 0) return undefined;
  return siteComment({
    thread: String(chat.thread ?? ""),
    fork: STAFF.includes(number(chat.premium))
      ? UPLOADER_FORK
      : (FORKS[number(chat.fork)] ?? String(chat.fork)),
    no: number(chat.no),
    vposMs: number(chat.vpos) * 10,
    text,
    commands: String(chat.mail ?? "").match(/\S+/g) ?? [],
    userId: String(chat.user_id ?? ""),
    ngScore: number(chat.score),
    nicoru: number(chat.nicoru),
    isMine: number(chat.yourpost) === 1,
  });
}
