import type { Topic } from "./categories.ts";
import {
  bestFirst,
  type Copies,
  crowded,
  MOMENT_MS,
  type ScoredEntry,
  type Weight,
  weigh,
} from "./ranking.ts";

/** A comment is ranked among this many before it. */
const RECENT = 500;
/** Owing this many comments, the next is kept whatever its rank; this many ahead, it is dropped. */
const MAX_DEBT = 5;

interface Recent {
  vposMs: number;
  /** By itself, and among the chats just before it. */
  own: Weight;
  crowded: Weight;
}

export interface LiveCoverage {
  recent: readonly Recent[];
  lastSeen: ReadonlyMap<string, Copies>;
  /** How many more comments should have been kept so far. */
  debt: number;
}

/**
 * Coverage for comments that arrive one by one: each is kept if it ranks within the slider's share of the
 * recent ones. That alone drifts when the talk changes, so the debt moves the cut-off.
 * The debt stays under six either way, so any stretch keeps its share to within twelve comments.
 */
export function coverLive<T extends ScoredEntry>(
  entries: readonly T[],
  share: number,
  videoTopic: Topic | undefined,
  earlier: LiveCoverage,
): { dropped: T[]; next: LiveCoverage } {
  const recent = [...earlier.recent];
  const lastSeen = new Map(earlier.lastSeen);
  let { debt } = earlier;
  const countRecent = (test: (other: Recent) => boolean) =>
    recent.reduce((sum, other) => sum + Number(test(other)), 0);
  const makesTheCut = (weight: Weight) => {
    const better = countRecent((other) => bestFirst(other.crowded, weight) < 0);
    // Cubed, so that rank alone decides while the debt is small.
    const shift = (debt / MAX_DEBT) ** 3;
    const isKept = (better + 0.5) / (recent.length + 1) < share + shift * (shift > 0 ? 1 - share : share);
    debt += share - Number(isKept);
    return isKept;
  };
  const dropped = entries.filter((entry) => {
    const { vposMs } = entry.comment;
    const own = weigh(entry, videoTopic, lastSeen);
    const rivals = countRecent(
      (other) => Math.abs(vposMs - other.vposMs) < MOMENT_MS && other.own.worth >= own.worth,
    );
    const weight = { ...own, worth: crowded(own.worth, rivals) };
    const isKept = share >= 1 || makesTheCut(weight);
    if (recent.push({ vposMs, own, crowded: weight }) > RECENT) recent.shift();
    return !isKept;
  });
  return { dropped, next: { recent, lastSeen: new Map([...lastSeen].slice(-RECENT)), debt } };
}
