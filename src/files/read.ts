import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MAX_BYTES, TooLargeError } from "../niconico/limits.ts";
import type { CommentFile } from "./comment-file.ts";
import { readJsonFile } from "./json.ts";
import { readXmlFile } from "./xml.ts";

/** Keeps a byte order mark, so that a file which has one can be written back with it. */
export async function readText(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES, highWaterMark: 2 ** 20 }));
  if (bytes.length > MAX_BYTES) throw new TooLargeError();
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error("not UTF-8 text: it is in another encoding, compressed, or cut short inside a character");
  }
}

/** Tells the formats apart by content, since archivers name their files as they like. */
export function parseCommentFile(source: string): CommentFile {
  const first = /\S/.exec(source)?.[0];
  if (first === "<") return readXmlFile(source);
  // JSON may not carry a byte order mark, and many readers choke on one.
  if (first === "{" || first === "[") return readJsonFile(source.replace(/^\uFEFF/, ""));
  throw new Error(first ? "not a comment file: it is neither JSON nor XML" : "the file is empty");
}

export async function readCommentFile(path: string): Promise<CommentFile> {
  return parseCommentFile(await readText(path));
}
