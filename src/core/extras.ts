import type { Sort } from "./categories.ts";

/** What an opinion appeals to, in the order of the model's output. */
export const VALUES = ["welfare", "effectiveness", "importance", "power", "lawAndOrder", "other"] as const;
export type Value = (typeof VALUES)[number];

/** In the order of the model's output. A term is an invented thing: a technique, weapon or organisation. */
export const NAME_TYPES = ["character", "work", "person", "term"] as const;
export type NameType = (typeof NAME_TYPES)[number];

/** Offsets count code points of the original text. The end is exclusive. */
export interface NameSpan {
  start: number;
  end: number;
  type: NameType;
}

/** The names, values and reading level of one text. They have a model of their own. */
export interface Extras {
  /** In order, and never overlapping. */
  names: NameSpan[];
  /** The likeliest of `values`. It means something only where the text is an opinion. */
  value: Value;
  values: Record<Value, number>;
  /** From 0 to 1: the share of the three reading levels at which the text can be read. */
  easy: number;
}

/** Roughly JLPT N5 to N4, N3, and N2 to N1. Only the last allows common net slang, and none allows memes. */
export const READING_LEVELS = ["beginner", "intermediate", "advanced"] as const;
export type ReadingLevel = (typeof READING_LEVELS)[number];

/** An advanced reader knows うぽつ, 8888 and ｗｗｗ, although they are no textbook Japanese. */
export const STOCK_SORTS: readonly Sort[] = ["greeting", "laugh"];

/** The least `easy` that a reader at each level can follow. */
export type LevelThresholds = Record<ReadingLevel, number>;

export function isReadable({ easy }: Extras, level: ReadingLevel, thresholds: LevelThresholds): boolean {
  return easy >= thresholds[level];
}

export function spellingOf(text: string, { start, end }: NameSpan): string {
  return [...text].slice(start, end).join("");
}
