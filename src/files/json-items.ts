import { type JSONPath, printParseErrorCode, visit } from "jsonc-parser";
import { MAX_COMMENTS, TooLargeError } from "../niconico/limits.ts";
import { isFields } from "../niconico/reply.ts";
import { ForeignFileError, type Stretch } from "./comment-file.ts";
import type { Fields } from "./entries.ts";

/** A comment takes three objects or lists at most, and a file has a few more of its own. */
const MAX_CONTAINERS = 3 * MAX_COMMENTS + 10_000;
const MAX_DEPTH = 32;
/** Within one JSON value a comma would stand here, so this is where JSON Lines go on to the next. */
const NEXT_VALUE = /[}\]]\s*[\r\n][{[]/g;

/** An object that can be cut out: an item of a list, or one of the file's top values. */
export interface Item extends Stretch {
  value: Fields;
  list: unknown;
  /** Whatever holds its list. */
  holder: Fields;
}

interface Span {
  /** Starts with the number of the top value. */
  path: JSONPath;
  start: number;
  end: number;
}

function* topValuesOf(source: string): Generator<[start: number, end: number]> {
  let start = 0;
  for (const match of source.matchAll(NEXT_VALUE)) {
    const end = match.index + match[0].length - 1;
    yield [start, end];
    start = end;
  }
  yield [start, source.length];
}

function syntaxError(source: string, fault: string, offset: number, length: number): Error {
  const isAtEnd = offset + length >= source.trimEnd().length && !/^[\]}]/.test(source.slice(offset));
  if (isAtEnd && fault !== "EndOfFileExpected") return new Error("cut short: the JSON ends too early");
  let line = 1;
  for (let at = 0; at < offset; at++) if (source[at] === "\n") line++;
  const column = offset - source.lastIndexOf("\n", offset - 1);
  return new Error(`not valid JSON: ${fault} at line ${line}, column ${column}`);
}

/** Nothing is built here, so a huge file is refused in little memory. */
function locateItems(source: string): { spans: Span[]; texts: string[] } {
  const spans: Span[] = [];
  const texts: string[] = [];
  const open: (Span | undefined)[] = [];
  let containers = 0;
  const enter = (span?: Span) => {
    if (++containers > MAX_CONTAINERS) throw new TooLargeError();
    if (open.push(span) > MAX_DEPTH) throw new ForeignFileError("its JSON nests too deeply");
  };
  for (const [base, end] of topValuesOf(source)) {
    const text = source.slice(base, end);
    visit(
      text,
      {
        onObjectBegin(offset, _length, _line, _column, pathOf) {
          // A spread would leave spare room in each path, and there are very many.
          const path = ([texts.length] as JSONPath).concat(pathOf());
          const start = base + offset;
          const span = typeof path.at(-1) === "number" ? { path, start, end: start } : undefined;
          if (span) spans.push(span);
          enter(span);
        },
        onObjectEnd(offset) {
          const span = open.pop();
          if (span) span.end = base + offset + 1;
        },
        onArrayBegin: () => enter(),
        onArrayEnd: () => void open.pop(),
        onError(code, offset, length) {
          throw syntaxError(source, printParseErrorCode(code), base + offset, length);
        },
      },
      { disallowComments: true },
    );
    texts.push(text);
  }
  return { spans, texts };
}

function valueAt(root: unknown, path: JSONPath, depth: number): unknown {
  let value = root;
  for (let step = 0; step < depth; step++) value = isFields(value) ? value[path[step] as string] : undefined;
  return value;
}

/** Parses JSON or JSON Lines. The items come in the order in which they start. */
export function parseItems(source: string): { topValues: unknown[]; items: Item[] } {
  const { spans, texts } = locateItems(source);
  const topValues = texts.map((text): unknown => JSON.parse(text));
  const seen = new Set<unknown>();
  const items = spans.map(({ path, start, end }): Item => {
    const holder = valueAt(topValues, path, path.length - 2);
    const list = valueAt(topValues, path, path.length - 1);
    const value = valueAt(topValues, path, path.length);
    // Of a key that stands twice only the second value is parsed, so the first would be cut unread.
    if (!isFields(value) || seen.has(value))
      throw new Error("not valid JSON: an object has the same key twice");
    seen.add(value);
    return { value, list, holder: holder as Fields, start, end, standsAlone: path.length === 1 };
  });
  return { topValues, items };
}
