import type { Kind, TopicGroup } from "./categories.ts";
import type { Comment } from "./comment.ts";
import { flaggedKinds, type KindThresholds, type Scores } from "./scores.ts";
import type { HiddenReason, Verdict } from "./verdict.ts";

type Tally<Key extends string> = Partial<Record<Key, number>>;

/** A video's comments in figures. Those that the site itself hides are in none of them. */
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

export function count(
  comments: readonly Comment[],
  verdicts: readonly Verdict[],
  scoresByText: ReadonlyMap<string, Scores>,
  thresholds: KindThresholds,
  earlier: Counts = NO_COUNTS,
): Counts {
  const counts = structuredClone(earlier);
  comments.forEach(({ text }, index) => {
    const verdict = verdicts[index];
    if (!verdict || verdict.reason === "siteNg") return;
    counts.total++;
    if (verdict.hidden) add(counts.hiddenBy, verdict.reason);
    else counts.shown++;

    const scores = scoresByText.get(text);
    if (!scores) return;
    add(counts.topics, scores.topic ?? "other");
    if (!verdict.hidden) add(counts.shownTopics, scores.topic ?? "other");
    for (const kind of flaggedKinds(scores, thresholds)) add(counts.kinds, kind);
  });
  return counts;
}
