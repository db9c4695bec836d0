import type { Topic } from "./categories.ts";
import { type Comment, type Entry, inPlaybackOrder } from "./comment.ts";
import type { Scores } from "./scores.ts";

export interface ScoredEntry extends Entry {
  scores: Scores;
}

const OWN_GENRE_BONUS = 0.5;
/** As high as it can be while 70 % coverage keeps 98 % of the topical validation texts. */
const NOISE_POWER = 10;
const COPY_GAP_MS = 5000;
/** The best of every this many neighbours ranks in the upper half, so no scene falls silent at 50 %. */
const NEIGHBOURS = 4;

/** How much a text belongs to its video. Confidence alone would keep feuds that name a topic. */
export function relevance({ abstain, topics, kinds }: Scores, videoTopic: Topic | undefined): number {
  const onTopic = 1 - abstain + (videoTopic ? OWN_GENRE_BONUS * topics[videoTopic] : 0);
  return onTopic * ((1 - kinds.feud) * (1 - kinds.chatter)) ** NOISE_POWER;
}

/** FNV-1a, so that ties break the same way on every visit and evenly over time. */
function tieBreak({ key }: Comment): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

export interface Weight {
  worth: number;
  tie: number;
}

export function bestFirst(a: Weight, b: Weight): number {
  return b.worth - a.worth || a.tie - b.tie;
}

export interface Copies {
  vposMs: number;
  copies: number;
}

/**
 * Each further copy in a burst is worth less, so the slider thins a burst instead of removing it at once.
 * It notes the comment in `lastSeen`, which is by text.
 */
export function weigh(
  { comment, scores }: ScoredEntry,
  videoTopic: Topic | undefined,
  lastSeen: Map<string, Copies>,
): Weight {
  const { text, vposMs } = comment;
  const last = lastSeen.get(text);
  const copies = last && Math.abs(vposMs - last.vposMs) <= COPY_GAP_MS ? last.copies + 1 : 0;
  // Deleting first keeps the map in order of last sight.
  lastSeen.delete(text);
  lastSeen.set(text, { vposMs, copies });
  return { worth: relevance(scores, videoTopic) / (1 + copies / 2), tie: tieBreak(comment) };
}

/** Orders comments from first kept to first dropped. One ranking serves every coverage. */
export function rank<T extends ScoredEntry>(entries: readonly T[], videoTopic: Topic | undefined): T[] {
  const lastSeen = new Map<string, Copies>();
  const candidates = inPlaybackOrder(entries).map((entry) => {
    const { worth, tie } = weigh(entry, videoTopic, lastSeen);
    return { entry, worth, tie, isLocalBest: false };
  });
  for (let start = 0; start < candidates.length; start += NEIGHBOURS) {
    const [best] = candidates.slice(start, start + NEIGHBOURS).sort(bestFirst);
    if (best) best.isLocalBest = true;
  }

  let freePlaces = Math.round(candidates.length / 2) - Math.ceil(candidates.length / NEIGHBOURS);
  const upperHalf: T[] = [];
  const lowerHalf: T[] = [];
  for (const { entry, isLocalBest } of candidates.sort(bestFirst)) {
    (isLocalBest || freePlaces-- > 0 ? upperHalf : lowerHalf).push(entry);
  }
  return upperHalf.concat(lowerHalf);
}
