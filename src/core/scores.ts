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

const KIND_COLUMNS = ["toxic", ...KINDS] as const;
const ABSTAIN_COLUMN = TOPICS.length;

/** The model's output columns, in order. */
export const COLUMNS = [...TOPICS, "abstain", ...KIND_COLUMNS, ...SORTS] as const;
const FIRST_KIND_COLUMN = ABSTAIN_COLUMN + 1;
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

export function readScores(columns: Float32Array | Float64Array): Scores {
  const topics = readColumns(TOPICS, columns, 0);
  const abstain = columns[ABSTAIN_COLUMN] ?? 0;
  const likeliest = TOPICS.reduce((best, topic) => (topics[topic] > topics[best] ? topic : best));
  const kinds = readColumns(KIND_COLUMNS, columns, FIRST_KIND_COLUMN);
  // A toxic comment is seldom of two toxic kinds, so their chances add up.
  kinds.toxic = Math.min(1, kinds.abuse + kinds.rude + kinds.sexual);
  return {
    topic: topics[likeliest] > abstain ? likeliest : null,
    confidence: topics[likeliest],
    abstain,
    topics,
    kinds,
    sorts: columns.subarray(FIRST_SORT_COLUMN, COLUMNS.length),
  };
}

export function flaggedKinds(
  scores: Scores,
  thresholds: CategoryThresholds,
  among: readonly Kind[] = KINDS,
): Kind[] {
  return among.filter((kind) => scores.kinds[kind] >= thresholds[kind]);
}

export function sortsByName({ sorts }: Scores): Record<Sort, number> {
  return readColumns(SORTS, sorts, 0);
}

export function flaggedSorts(scores: Scores, thresholds: CategoryThresholds): Sort[] {
  return SORTS.filter((sort, index) => (scores.sorts[index] ?? 0) >= thresholds[sort]);
}

/** The faintest sign of a spoiler, which counts only on a first watch. */
export function maySpoil(scores: Scores | undefined): boolean {
  return (scores?.kinds.spoiler ?? 0) >= 0.02;
}

export function isToxicKind(kind: Kind): boolean {
  return (TOXIC_KINDS as readonly Kind[]).includes(kind);
}
