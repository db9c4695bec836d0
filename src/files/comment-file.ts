import type { Delivery } from "../niconico/delivery.ts";

/** The part of a file's text that holds one comment. */
export interface Stretch {
  start: number;
  end: number;
  /** Nothing wraps it, as in a log with one comment a line. */
  standsAlone: boolean;
}

export interface AsSaved {
  /** The id that the file gives it, or its number in formats that have no ids. */
  id: string;
  /** Its stretch of the file, with all the fields that we do not read. */
  original: string;
}

/** A saved file of any format. It is filtered by cutting comments out of its text. */
export interface CommentFile extends Delivery<string> {
  /** What the file holds of the comment at this position. */
  asSaved(index: number): AsSaved;
  /** What is odd about the file, though it could be read. */
  remarks: string[];
}

/** The file is something else, as opposed to a comment file that is damaged. */
export class ForeignFileError extends Error {
  constructor(reason: string) {
    super(`not a comment file: ${reason}`);
  }
}

const LINE_END = /[ \t]*\r?\n?/y;

/** Gets the text kept before a cut, and where the text after it starts. It moves both past any leftovers. */
export type Tidy = (before: string, after: number) => [before: string, after: number];

/** Cuts out ascending stretches. */
export function cutOut(
  source: string,
  stretches: readonly Stretch[],
  indices: readonly number[],
  tidy: Tidy,
): string {
  const takeLineEnd: Tidy = (before, after) => {
    LINE_END.lastIndex = after;
    LINE_END.test(source);
    return [before, LINE_END.lastIndex];
  };
  const kept: string[] = [];
  let position = 0;
  for (const index of indices) {
    const { start, end, standsAlone } = stretches[index] as Stretch;
    // Where two cuts touch, the text kept before the first is also the text before the second.
    const untidy = start > position ? source.slice(position, start) : (kept.pop() ?? "");
    const [before, after] = (standsAlone ? takeLineEnd : tidy)(untidy, end);
    kept.push(before);
    position = after;
  }
  return kept.join("") + source.slice(position);
}
