import { createReadStream } from "node:fs";
import { MAX_BYTES, TooLargeError } from "../niconico/limits.ts";
import { type CommentFile, ForeignFileError } from "./comment-file.ts";
import { createDecoder } from "./decode.ts";
import { readJsonFile } from "./json.ts";
import { readXmlFile } from "./xml.ts";

/** How ASS, WebVTT and SubRip files start. */
const SUBTITLES = /^(\[Script Info\]|WEBVTT|\d+\s+[\d:,]+ -->)/;

/** A file's path, or its bytes as they arrive. */
type Input = string | AsyncIterable<Uint8Array>;

/** Keeps a byte order mark, so that a file which has one can be written back with it. */
export async function readText(input: Input): Promise<string> {
  const stream = typeof input === "string" ? createReadStream(input, { highWaterMark: 2 ** 20 }) : input;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new TooLargeError();
    chunks.push(chunk);
  }
  const decode = createDecoder({ keepsMark: true });
  return decode(Buffer.concat(chunks));
}

/** Tells the formats apart by content, since archivers name their files as they like. */
export function parseCommentFile(source: string): CommentFile {
  const content = source.trimStart();
  if (content === "") throw new Error("the file is empty");
  if (SUBTITLES.test(content))
    throw new ForeignFileError("it is a subtitle file. Filter its source, the XML or JSON, and convert that");
  if (content.startsWith("<")) return readXmlFile(source);
  // JSON may not carry a byte order mark, and many readers choke on one.
  if (/^[{[]/.test(content)) return readJsonFile(source.replace(/^\uFEFF/, ""));
  throw new ForeignFileError("it is neither JSON nor XML");
}

export async function readCommentFile(input: Input): Promise<CommentFile> {
  return parseCommentFile(await readText(input));
}
