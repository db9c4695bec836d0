import { type JSONPath, printParseErrorCode, visit } from "jsonc-parser";
import { type SiteComment, UPLOADER_FORK } from "../niconico/comment.ts";
import { MAX_COMMENTS, TooLargeError } from "../niconico/limits.ts";
import { isComment, isErrorReply, isFields, readComment, threadsOf } from "../niconico/reply.ts";
import { type CommentFile, cutOut, type Located } from "./comment-file.ts";
import { readLegacyChat } from "./legacy-chat.ts";

/** A comment takes two objects or lists at most, and a file has a few more of its own. */
const MAX_CONTAINERS = 2 * MAX_COMMENTS + 10_000;
const MAX_DEPTH = 32;
/** yt-dlp drops the forks, so an uploader's script is known only by how it starts. */
const UPLOADER_SCRIPT = /^[@＠](デフォルト|置換|逆|ジャンプ|シーク禁止|コメント禁止|ピザ)/;

interface Span {
  path: JSONPath;
  start: number;
  end: number;
}

/** Finds every object that is an item of a list. Nothing is built, so a huge file is refused in little memory. */
function locateListedObjects(source: string): Span[] {
  const spans: Span[] = [];
  const open: (Span | undefined)[] = [];
  let containers = 0;
  const enter = (span?: Span) => {
    if (++containers > MAX_CONTAINERS) throw new TooLargeError();
    if (open.push(span) > MAX_DEPTH) throw new Error("not a comment file: its JSON nests too deeply");
  };
  visit(
    source,
    {
      onObjectBegin(start, _length, _line, _column, pathOf) {
        const path = pathOf();
        const span = typeof path.at(-1) === "number" ? { path, start, end: start } : undefined;
        if (span) spans.push(span);
        enter(span);
      },
      onObjectEnd(offset) {
        const span = open.pop();
        if (span) span.end = offset + 1;
      },
      onArrayBegin: () => enter(),
      onArrayEnd: () => void open.pop(),
      onError(code, offset, length, line, column) {
        const fault = printParseErrorCode(code);
        const isAtEnd = offset + length >= source.trimEnd().length && !/^[\]}]/.test(source.slice(offset));
        if (isAtEnd && fault !== "EndOfFileExpected") throw new Error("cut short: the JSON ends too early");
        throw new Error(`not valid JSON: ${fault} at line ${line + 1}, column ${column + 1}`);
      },
    },
    { disallowComments: true },
  );
  return spans;
}

function valueAt(root: unknown, path: JSONPath): unknown {
  return path.reduce((value, key) => (isFields(value) ? value[key] : undefined), root);
}

type Reader = (path: JSONPath) => SiteComment | undefined;

function replyReader(reply: unknown): Reader {
  return (path) => {
    const isListed =
      path.length === 5 && path[0] === "data" && path[1] === "threads" && path[3] === "comments";
    const [thread, entry] = isListed ? [valueAt(reply, path.slice(0, 3)), valueAt(reply, path)] : [];
    return isFields(thread) && isComment(entry) ? readComment(entry, thread) : undefined;
  };
}

/** yt-dlp's list of comments, or the old API's list of chats, threads and pings. */
function listReader(list: unknown[]): Reader {
  return (path) => {
    const entry = path.length === 1 ? valueAt(list, path) : undefined;
    if (isComment(entry))
      return readComment(entry, { fork: UPLOADER_SCRIPT.test(entry.body) ? UPLOADER_FORK : "main" });
    return isFields(entry) && isFields(entry.chat)
      ? readLegacyChat(entry.chat, entry.chat.content)
      : undefined;
  };
}

function readerFor(json: unknown): Reader {
  if (threadsOf(json)) return replyReader(json);
  if (isErrorReply(json)) throw new Error("no comments: this is an error reply from the site");
  const isKnown = (entry: unknown) =>
    isFields(entry) && ("vposMs" in entry || isFields(entry.chat ?? entry.thread));
  if (Array.isArray(json) && (json.length === 0 || json.some(isKnown))) return listReader(json);
  throw new Error("not a comment file: the JSON is no /v1/threads reply, yt-dlp list or legacy list");
}

const NEXT_COMMA = /\s*,\s*/y;

export function readJsonFile(source: string): CommentFile {
  const spans = locateListedObjects(source);
  const read = readerFor(JSON.parse(source));
  const located = spans.flatMap(({ path, start, end }): Located[] => {
    const comment = read(path);
    return comment ? [{ comment, start, end }] : [];
  });
  if (located.length > MAX_COMMENTS) throw new TooLargeError();

  // An item takes the comma after it, or, as the last of its list, the comma before it.
  const takeComma = (before: string, after: number): [string, number] => {
    NEXT_COMMA.lastIndex = after;
    return NEXT_COMMA.test(source)
      ? [before, NEXT_COMMA.lastIndex]
      : [before.trimEnd().replace(/,$/, ""), after];
  };
  return {
    comments: located.map(({ comment }) => comment),
    without: (indices) => cutOut(source, located, indices, takeComma),
  };
}
