import type { Kind, Sort, TopicGroup } from "./categories.ts";
import type { Row } from "./row.ts";
import { type CategoryThresholds, flaggedKinds, flaggedSorts } from "./scores.ts";
import type { HiddenReason } from "./verdict.ts";

type Tally<Key extends string> = Partial<Record<Key, number>>;

/** A video's comments in figures. */
export interface Counts {
  total: number;
  shown: number;
  hiddenBy: Tally<HiddenReason>;
  /** Comments of each topic, kind and sort, shown or not. */
  topics: Tally<TopicGroup>;
  kinds: Tally<Kind>;
  sorts: Tally<Sort>;
  shownTopics: Tally<TopicGroup>;
}

function add<Key extends string>(tally: Tally<Key>, key: Key): void {
  tally[key] = (tally[key] ?? 0) + 1;
}

const NO_COUNTS: Counts = {
  total: 0,
  shown: 0,
  hiddenBy: {},
  topics: {},
  kinds: {},
  sorts: {},
  shownTopics: {},
};

export function count(
  rows: readonly Row[],
  thresholds: CategoryThresholds,
  earlier: Counts = NO_COUNTS,
): Counts {
  const counts = structuredClone(earlier);
  for (const { verdict, reading } of rows) {
    counts.total++;
    if (verdict.hidden) add(counts.hiddenBy, verdict.reason);
    else counts.shown++;

    const { scores } = reading;
    if (!scores) continue;
    const topic = scores.topic ?? "other";
    add(counts.topics, topic);
    if (!verdict.hidden) add(counts.shownTopics, topic);
    for (const kind of flaggedKinds(scores, thresholds)) add(counts.kinds, kind);
    for (const sort of flaggedSorts(scores, thresholds)) add(counts.sorts, sort);
  }
  return counts;
}
