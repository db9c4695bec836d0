import type { Comment } from "./comment.ts";
import type { Extras } from "./extras.ts";
import { maySpoil, type Scores } from "./scores.ts";
import type { Unit } from "./units.ts";
import type { Verdict } from "./verdict.ts";

/** What the models say of a comment. A part that is missing never hides it. */
export interface Reading {
  scores?: Scores;
  extras?: Extras;
}

/** The ids of an allow rule and a block rule that match a comment. */
export interface Matches {
  allow?: string;
  block?: string;
}

/** All that is known of a comment before it is decided. */
export interface Evidence<Judged extends Comment = Comment> {
  comment: Judged;
  /** What it says to a viewer, and so what is scored. For most comments this is just the text. */
  words: string;
  unit?: Unit;
  reading: Reading;
  matches: Matches;
}

export interface Row<Judged extends Comment = Comment> extends Evidence<Judged> {
  verdict: Verdict;
}

/** Whether a first watch keeps the comment's text out of sight, even where hidden comments can be read. */
export function isPossibleSpoiler({ verdict, reading }: Pick<Row, "verdict" | "reading">): boolean {
  return verdict.reason === "spoiler" || verdict.reason === "spoilerPoster" || maySpoil(reading.scores);
}

export function hiddenIndices(rows: readonly Pick<Row, "verdict">[]): number[] {
  return rows.flatMap(({ verdict }, index) => (verdict.hidden ? [index] : []));
}
