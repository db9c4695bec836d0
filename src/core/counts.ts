import type { Kind, TopicGroup } from "./categories.ts";
import type { Row } from "./row.ts";
import { flaggedKinds, type KindThresholds } from "./scores.ts";
import type { HiddenReason } from "./verdict.ts";

type Tally<Key extends string> = Partial<Record<Key, number>>;

/** A video's comments in figures. */
export interface Counts {
  total: number;
  shown: number;
  hiddenBy: Tally<HiddenReason>;
  /** Comments of each topic and kind, shown or not. */
  topics: Tally<TopicGroup>;
  kinds: Tally<Kind>;
  shownTopics: Tally<TopicGroup>;
}

function add<Key extends string>(tally: Tally<Key>, key: Key): void {
  tally[key] = (tally[key] ?? 0) + 1;
}

const NO_COUNTS: Counts = { total: 0, shown: 0, hiddenBy: {}, topics: {}, kinds: {}, shownTopics: {} };

export function count(rows: readonly Row[], thresholds: KindThresholds, earlier: Counts = NO_COUNTS): Counts {
  const counts = structuredClone(earlier);
  for (const { verdict, reading } of rows) {
    counts.total++;
    if (verdict.hidden) add(counts.hiddenBy, verdict.reason);
    else counts.shown++;

    const { scores } = reading;
    if (!scores) continue;
    add(counts.topics, scores.topic ?? "other");
    if (!verdict.hidden) add(counts.shownTopics, scores.topic ?? "other");
    for (const kind of flaggedKinds(scores, thresholds)) add(counts.kinds, kind);
  }
  return counts;
}
