import { nextTask } from "../core/next-task.ts";
import { type SiteComment, siteComment } from "./comment.ts";
import type { Delivery } from "./delivery.ts";
import { MAX_BYTES, MAX_COMMENTS, TooLargeError } from "./limits.ts";

export class UnknownReplyError extends Error {}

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

export function readComment(entry: Fields & { body: string }, thread: Fields, isQuoted = false): SiteComment {
  return siteComment({
    isQuoted,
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
  });
}

export interface ParsedReply {
  json: unknown;
  threads: Thread[];
  threadIds: string[];
}

/** Undefined for an error reply. Throws for one that is too large or of an unknown shape. */
export async function parseReply(body: Uint8Array): Promise<ParsedReply | undefined> {
  if (body.byteLength > MAX_BYTES) throw new TooLargeError();
  const decoded = new TextDecoder().decode(body);
  await nextTask();
  const json: unknown = JSON.parse(decoded);
  if (isErrorReply(json)) return undefined;
  const threads = threadsOf(json);
  if (!threads) throw new UnknownReplyError();
  if (threads.reduce((sum, { comments }) => sum + comments.length, 0) > MAX_COMMENTS)
    throw new TooLargeError();
  return { json, threads, threadIds: threads.map((thread) => text(thread.id)) };
}

/** Writing this many comments takes a few milliseconds. */
const SLICE = 3000;

/** As `JSON.stringify` would write it, but the long lists in slices, for which a mark stands meanwhile. */
async function encode(json: unknown, threads: readonly Thread[]): Promise<Uint8Array> {
  const mark = crypto.randomUUID();
  const lists = new Set<unknown>(threads.map(({ comments }) => comments));
  const [first = "", ...after] = JSON.stringify(json, (_, value) =>
    lists.has(value) ? [mark] : value,
  ).split(`"${mark}"`);
  const encoder = new TextEncoder();
  const pieces = [encoder.encode(first)];
  for (const [nth, { comments }] of threads.entries()) {
    for (let start = 0; start < comments.length; start += SLICE) {
      if (start > 0) await nextTask();
      const items = JSON.stringify(comments.slice(start, start + SLICE)).slice(1, -1);
      pieces.push(encoder.encode(start > 0 ? `,${items}` : items));
    }
    pieces.push(encoder.encode(after[nth]));
  }
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((offset, piece) => {
    bytes.set(piece, offset);
    return offset + piece.length;
  }, 0);
  return bytes;
}

/** On a huge reply each step takes a frame or two, so the page gets its turn between them. */
export async function deliveryOf(
  { json, threads }: ParsedReply,
  quotedThreadIds: readonly string[],
): Promise<Delivery<Promise<Uint8Array>>> {
  await nextTask();
  const comments = threads.flatMap((thread) => {
    const isQuoted = quotedThreadIds.includes(text(thread.id));
    return thread.comments.filter(isComment).map((entry) => readComment(entry, thread, isQuoted));
  });
  await nextTask();
  return {
    comments,
    async without(indices) {
      await nextTask();
      const dropped = new Set(indices);
      let index = 0;
      for (const thread of threads) {
        thread.comments = thread.comments.filter((entry) => !isComment(entry) || !dropped.has(index++));
      }
      return encode(json, threads);
    },
  };
}
