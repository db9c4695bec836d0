import { type SiteComment, siteComment, UPLOADER_FORK } from "../niconico/comment.ts";
import { MAX_COMMENTS, TooLargeError } from "../niconico/limits.ts";
import { isComment, number, readComment } from "../niconico/reply.ts";
import { type CommentFile, cutOut, type Stretch, type Tidy } from "./comment-file.ts";
import { isScript } from "./scripts.ts";

export type Fields = Record<string, unknown>;

/**
 * A comment in one of the site's two shapes, which every tool has kept: today's, with `body` and `vposMs`,
 * or the old API's chat, with `content` and `vpos`.
 */
export interface Entry extends Stretch {
  fields: Fields;
  /** Whatever holds its list. */
  thread?: Fields;
}

const NUMBERED_FORKS = ["main", UPLOADER_FORK, "easy", "ai"];
/** In live logs, these values of `premium` mark the system's and the broadcaster's messages. */
const STAFF = [2, 3, 6, 7];

/** Tools write a flag as a boolean, a number, or either of them as text. */
function isSet(flag: unknown): boolean {
  return flag === true || flag === "true" || number(flag) > 0;
}

export function isDeleted(fields: Fields): boolean {
  return isSet(fields.deleted);
}

/** Undefined where the file does not say. */
function statedFork({ fields, thread }: Entry): string | undefined {
  if (isSet(fields.owner) || STAFF.includes(number(fields.premium))) return UPLOADER_FORK;
  const fork = String(fields.fork ?? thread?.fork ?? "").toLowerCase();
  if (fork !== "") return NUMBERED_FORKS[Number(fork)] ?? fork;
  return fields.owner === undefined ? undefined : "main";
}

/** niconicomments writes -1 for nobody. */
function posterOf(chat: Fields): string {
  return chat.user_id === -1 ? "" : String(chat.user_id ?? "");
}

function readChat(chat: Fields, fork: string): SiteComment {
  const mail = Array.isArray(chat.mail) ? chat.mail.join(" ") : String(chat.mail ?? "");
  return siteComment({
    thread: String(chat.thread ?? ""),
    fork,
    no: number(chat.no ?? chat.id),
    vposMs: number(chat.vpos) * 10,
    text: String(chat.content),
    commands: mail.match(/\S+/g) ?? [],
    userId: posterOf(chat),
    ngScore: number(chat.score),
    nicoru: number(chat.nicoru),
    isMine: isSet(chat.yourpost ?? chat.is_my_post),
  });
}

function readEntry(entry: Entry, hasPosters: boolean): SiteComment {
  const { fields, thread } = entry;
  const stated = statedFork(entry);
  if (isComment(fields)) {
    const fork = stated ?? (isScript(fields.body) ? UPLOADER_FORK : "main");
    return readComment(fields, { id: thread?.id, fork });
  }
  // The old API names the poster of every chat but the uploader's. Some savers drop all the names.
  const isUploaders = hasPosters ? posterOf(fields) === "" : isScript(String(fields.content));
  return readChat(fields, stated ?? (isUploaders ? UPLOADER_FORK : "main"));
}

/** Reads the entries of one file. `unreadable` counts those that look like comments but have no text. */
export function readEntries(
  source: string,
  entries: readonly Entry[],
  unreadable: number,
  tidy: Tidy,
): CommentFile {
  if (entries.length > MAX_COMMENTS) throw new TooLargeError();
  if (entries.length === 0 && unreadable > 0) {
    throw new Error(
      "none of its entries can be read: a comment needs body and vposMs, or content and vpos, or to be a <chat>",
    );
  }
  const hasPosters = entries.some(({ fields }) => posterOf(fields) !== "");
  const comments = entries.map((entry) => readEntry(entry, hasPosters));
  // Only this much is held on to, so that the parsed fields are freed before the models run.
  const places = entries.map(({ start, end, standsAlone, fields }) => ({
    start,
    end,
    standsAlone,
    id: fields.id,
  }));
  return {
    comments,
    without: (indices) => cutOut(source, places, indices, tidy),
    remarks: unreadable > 0 ? [`entries that cannot be read, and so stay: ${unreadable}`] : [],
    asSaved(index) {
      const { id, start, end } = places[index] as (typeof places)[number];
      // A longer number has lost its last digits by now. They are still in `original`.
      const isExact = typeof id === "string" || Number.isSafeInteger(id);
      return { id: String(isExact ? id : comments[index]?.no), original: source.slice(start, end) };
    },
  };
}
