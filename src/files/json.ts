import { isErrorReply, isFields } from "../niconico/reply.ts";
import { type CommentFile, ForeignFileError, type Tidy } from "./comment-file.ts";
import { type Entry, type Fields, isDeleted, readEntries } from "./entries.ts";
import { type Item, parseItems } from "./json-items.ts";

/** What the site and the tools call their lists. They tell a video without comments from a foreign file. */
const LIST_NAMES = ["comments", "threads", "packet", "chats"];

function hasTime(fields: Fields): boolean {
  return "vposMs" in fields || "vpos" in fields;
}

/** The comments that an object wraps at any depth, as `{"chat": {…}}` does. Lists are items of their own. */
function wrappedIn(wrapper: Fields): Fields[] {
  return Object.entries(wrapper).flatMap(([key, value]) => {
    if (!isFields(value) || Array.isArray(value)) return [];
    return hasTime(value) || key === "chat" ? [value] : wrappedIn(value);
  });
}

function commentsIn({ value, list, holder }: Item, holdsItems: boolean, isAmongTimed: boolean): Fields[] {
  if (hasTime(value) || (isAmongTimed && "body" in value)) return [value];
  // To cut out a wrapper of further lists would take their comments with it.
  if (holdsItems) return [];
  const wrapped = wrappedIn(value);
  const isListedByThread = "fork" in holder && holder.comments === list;
  return wrapped.length === 0 && isListedByThread ? [value] : wrapped;
}

/** A comment's text is `body` beside `vposMs`, and `content` beside `vpos`. */
function hasText(fields: Fields): boolean {
  if (typeof fields.body === "string") return "vposMs" in fields || !("vpos" in fields);
  return typeof fields.content === "string" && !("vposMs" in fields);
}

function findEntries(items: readonly Item[]): { entries: Entry[]; unreadable: number; deleted: number } {
  const entries: Entry[] = [];
  let unreadable = 0;
  let deleted = 0;
  const timedLists = new Set(items.filter(({ value }) => hasTime(value)).map(({ list }) => list));
  items.forEach((item, index) => {
    const { start, end, standsAlone, holder } = item;
    const isPartOfComment = start < (entries.at(-1)?.end ?? 0);
    if (isPartOfComment) return;
    const found = commentsIn(item, (items[index + 1]?.start ?? end) < end, timedLists.has(item.list));
    for (const fields of found) {
      if (isDeleted(fields)) deleted++;
      else if (found.length > 1 || !hasText(fields)) unreadable++;
      else entries.push({ fields, thread: holder, start, end, standsAlone });
    }
  });
  return { entries, unreadable, deleted };
}

function hasField(value: unknown, test: (key: string, field: unknown) => boolean): boolean {
  return (
    isFields(value) && Object.entries(value).some(([key, field]) => test(key, field) || hasField(field, test))
  );
}

function showsEmptyVideo(topValues: unknown[]): boolean {
  const isEmptyList = (value: unknown) => Array.isArray(value) && value.length === 0;
  if (hasField(topValues, (key, field) => key === "comments" && !isEmptyList(field))) return false;
  // The old API describes each thread in an entry of its own, whether or not chats follow.
  const isSign = (key: string, field: unknown) =>
    key === "thread" ? isFields(field) : LIST_NAMES.includes(key) && isEmptyList(field);
  return topValues.every(isEmptyList) || hasField(topValues, isSign);
}

/** A file in which no comment was found is either that of a video without any, or something else. */
function refuseIfForeign(topValues: unknown[]): void {
  const [first] = topValues;
  if (isErrorReply(first)) throw new Error("no comments: this is an error reply from the site");
  if (isFields(first) && "extractor_key" in first)
    throw new ForeignFileError("it is yt-dlp's description of a video. Filter the .comments.json beside it");
  if (!showsEmptyVideo(topValues))
    throw new ForeignFileError("nothing in its JSON has body and vposMs, or content and vpos");
}

const NEXT_COMMA = /\s*,\s*/y;

/** Finds comments in JSON or JSON Lines by their shape, whatever wraps them. */
export function readJsonFile(source: string): CommentFile {
  const { topValues, items } = parseItems(source);
  const { entries, unreadable, deleted } = findEntries(items);
  if (entries.length + unreadable + deleted === 0) refuseIfForeign(topValues);

  // An item takes the comma after it, or, as the last of its list, the comma before it.
  const takeComma: Tidy = (before, after) => {
    NEXT_COMMA.lastIndex = after;
    return NEXT_COMMA.test(source)
      ? [before, NEXT_COMMA.lastIndex]
      : [before.trimEnd().replace(/,$/, ""), after];
  };
  return readEntries(source, entries, unreadable, takeComma);
}
