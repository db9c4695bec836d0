import type { Comment } from "../core/comment.ts";
import type { Evidence } from "../core/row.ts";
import { findUnits } from "../core/units.ts";
import { isBuriedInMarks, lettersOf, readableWords } from "../core/words.ts";

/** A comment with what it says to a viewer. */
export interface Worded<Judged extends Comment> extends Pick<Evidence<Judged>, "comment" | "words" | "unit"> {
  /** On a stacked letter: what the letters spell. */
  spelt?: string;
  /** On a stacked comment of several letters, which may be an insult by itself. */
  ownWords?: string;
}

/** `before` holds a broadcast's latest comments, whose units these may continue. */
export function findWords<Judged extends Comment>(
  comments: readonly Judged[],
  before: readonly Judged[],
): Worded<Judged>[] {
  const memberships = findUnits(before.length > 0 ? [...new Set([...before, ...comments])] : comments);
  return comments.map((comment) => {
    const { text } = comment;
    const { unit, spelt } = memberships.get(comment) ?? {};
    const words = spelt ?? (unit?.form === "art" || isBuriedInMarks(text) ? readableWords(text) : text);
    const ownWords = spelt && lettersOf(text).length > 1 ? text : undefined;
    return { comment, words, unit, spelt, ownWords };
  });
}
