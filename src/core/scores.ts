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

/** How likely a comment is to be on each topic and of each kind. A video has thousands, so little is stored. */
export class Scores {
  readonly kinds: Record<Kind | "toxic", number>;
  /** Not a # field, which would hide the topics and sorts from a comparison of two scores. */
  private readonly columns: Float32Array | Float64Array;

  constructor(columns: Float32Array | Float64Array) {
    this.columns = columns;
    const kinds = readColumns(KIND_COLUMNS, columns, FIRST_KIND_COLUMN);
    // A toxic comment is seldom of two toxic kinds, so their chances add up.
    kinds.toxic = Math.min(1, kinds.abuse + kinds.rude + kinds.sexual);
    this.kinds = kinds;
  }

  /** Null when the model abstains. */
  get topic(): Topic | null {
    const { confidence } = this;
    return confidence > this.abstain ? (TOPICS[this.columns.indexOf(confidence)] as Topic) : null;
  }

  /** The probability of the likeliest topic. */
  get confidence(): number {
    return TOPICS.reduce((most, _, column) => Math.max(most, this.columns[column] ?? 0), 0);
  }

  get abstain(): number {
    return this.columns[ABSTAIN_COLUMN] ?? 0;
  }

  chanceOf(topic: Topic): number {
    return this.columns[TOPICS.indexOf(topic)] ?? 0;
  }

  get topics(): Record<Topic, number> {
    return readColumns(TOPICS, this.columns, 0);
  }

  /** In the order of `SORTS`. */
  get sorts(): ArrayLike<number> {
    return this.columns.subarray(FIRST_SORT_COLUMN, COLUMNS.length);
  }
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

export function flaggedSorts({ sorts }: Scores, thresholds: CategoryThresholds): Sort[] {
  return SORTS.filter((sort, index) => (sorts[index] ?? 0) >= thresholds[sort]);
}

/** The faintest sign of a spoiler, which counts only on a first watch. */
export function maySpoil(scores: Scores | undefined): boolean {
  return (scores?.kinds.spoiler ?? 0) >= 0.02;
}

export function isToxicKind(kind: Kind): boolean {
  return (TOXIC_KINDS as readonly Kind[]).includes(kind);
}
