import {
  KINDS,
  type Kind,
  SORTS,
  type Sort,
  type Strictness,
  TOPICS,
  TOXIC_KINDS,
  type Topic,
} from "./categories.ts";

/** How likely a comment is to be on each topic and of each kind. */
export interface Scores {
  /** Null when the model abstains. */
  topic: Topic | null;
  /** The probability of the likeliest topic. */
  confidence: number;
  abstain: number;
  topics: Record<Topic, number>;
  kinds: Record<Kind | "toxic", number>;
  /** In the order of `SORTS`. */
  sorts: ArrayLike<number>;
}

export type CategoryThresholds = Record<Kind | Sort, number>;
export type Thresholds = Record<Strictness, CategoryThresholds>;

export const KIND_COLUMNS = ["toxic", ...KINDS] as const;
const ABSTAIN_COLUMN = TOPICS.length;

/** The model's output columns, in order. */
export const COLUMNS = [...TOPICS, "abstain", ...KIND_COLUMNS, ...SORTS] as const;
export const FIRST_KIND_COLUMN = ABSTAIN_COLUMN + 1;
const FIRST_SORT_COLUMN = FIRST_KIND_COLUMN + KIND_COLUMNS.length;

function readColumns<Name extends string>(
  names: readonly Name[],
  values: ArrayLike<number>,
  start: number,
): Record<Name, number> {
  const record = {} as Record<Name, number>;
  names.forEach((name, column) => {
    record[name] = values[start + column] ?? 0;
  });
  return record;
}

/** Reads the model's output for one text. `kinds`, in the order of `KIND_COLUMNS`, replaces that part of it. */
export function readScores(columns: Float32Array | Float64Array, kinds?: ArrayLike<number>): Scores {
  const topics = readColumns(TOPICS, columns, 0);
  const abstain = columns[ABSTAIN_COLUMN] ?? 0;
  const likeliest = TOPICS.reduce((best, topic) => (topics[topic] > topics[best] ? topic : best));
  return {
    topic: topics[likeliest] > abstain ? likeliest : null,
    confidence: topics[likeliest],
    abstain,
    topics,
    kinds: readColumns(KIND_COLUMNS, kinds ?? columns, kinds ? 0 : FIRST_KIND_COLUMN),
    sorts: columns.subarray(FIRST_SORT_COLUMN, COLUMNS.length),
  };
}

export function flaggedKinds(scores: Scores, thresholds: CategoryThresholds): Kind[] {
  return KINDS.filter((kind) => scores.kinds[kind] >= thresholds[kind]);
}

export function flaggedSorts(scores: Scores, thresholds: CategoryThresholds): Sort[] {
  return SORTS.filter((sort, index) => (scores.sorts[index] ?? 0) >= thresholds[sort]);
}

export function isToxicKind(kind: Kind): boolean {
  return (TOXIC_KINDS as readonly Kind[]).includes(kind);
}
