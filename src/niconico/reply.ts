import type { Comment } from "../core/comment.ts";
import { MAX_COMMENTS, TooLargeError } from "./limits.ts";

// Checked by hand: this runs on the page's thread, where a schema library costs a dropped frame.
type Fields = Record<string, unknown>;

interface Thread extends Fields {
  comments: unknown[];
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function text(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** XML attributes, and some tools' JSON, hold numbers as text. */
export function number(value: unknown): number {
  return (typeof value === "number" || typeof value === "string" ? Number(value) : 0) || 0;
}

/** The site reports errors, such as an expired key, with `meta` alone. The page must see them as they are. */
export function isErrorReply(reply: unknown): boolean {
  return isFields(reply) && isFields(reply.meta) && !reply.data;
}

/** The comment lists of a /v1/threads reply. Undefined for an error reply or any other shape. */
export function threadsOf(reply: unknown): Thread[] | undefined {
  const threads = isFields(reply) && isFields(reply.data) ? reply.data.threads : undefined;
  if (!Array.isArray(threads)) return undefined;
  return threads.filter((thread): thread is Thread => isFields(thread) && Array.isArray(thread.comments));
}

/** An entry without text is nothing that we can judge: it is not counted and always stays. */
export function isComment(entry: unknown): entry is Fields & { body: string } {
  return isFields(entry) && typeof entry.body === "string" && !entry.deleted;
}

export function threadIdsOf(threads: readonly Thread[]): string[] {
  return threads.map((thread) => text(thread.id));
}

export function readComment(entry: Fields & { body: string }, thread: Fields): Comment {
  return {
    thread: text(thread.id),
    fork: text(thread.fork),
    no: number(entry.no),
    vposMs: number(entry.vposMs),
    text: entry.body,
    commands: Array.isArray(entry.commands) ? entry.commands.map(text) : [],
    userId: text(entry.userId),
    ngScore: number(entry.score),
    nicoru: number(entry.nicoruCount),
    isMine: entry.isMyPost === true,
  };
}

/** Lists the comments of all threads in the reply's order, which is the order that verdicts come back in. */
export function readComments(threads: readonly Thread[]): Comment[] {
  if (threads.reduce((sum, { comments }) => sum + comments.length, 0) > MAX_COMMENTS)
    throw new TooLargeError();
  return threads.flatMap((thread) =>
    thread.comments.filter(isComment).map((entry) => readComment(entry, thread)),
  );
}

/** Removes comments in place, by their positions in `readComments`. Everything else stays as it is. */
export function dropComments(threads: readonly Thread[], indices: readonly number[]): void {
  const dropped = new Set(indices);
  let index = 0;
  for (const thread of threads) {
    thread.comments = thread.comments.filter((entry) => !isComment(entry) || !dropped.has(index++));
  }
}
