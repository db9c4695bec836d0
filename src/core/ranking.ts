import type { Topic } from "./categories.ts";
import { type Comment, type Entry, inPlaybackOrder } from "./comment.ts";
import { groupBy } from "./group.ts";
import type { Scores } from "./scores.ts";

export interface ScoredEntry extends Entry {
  scores: Scores;
}

/** The kinds that lower a comment's rank. */
export const RANKED_KINDS = ["innuendo", "feud", "gripe", "soapbox", "chatter"] as const;
/** About one real comment in a hundred has this many nicoru. */
export const LIKED_FROM = 3;
/** A comment is on screen for about this long, so those of one moment are seen together. */
export const MOMENT_MS = 5000;

// The worth of a comment that is surely on the video's topic is 1, and of a plain reaction 0. These were set
// on the validation videos.
const OTHER_TOPIC = -0.3;
const EACH_NICORU = 0.4;
/** Innuendo names the show's characters, so it would otherwise crowd out the other reactions. */
const INNUENDO = -1;
const EACH_COPY = -0.1;
/** The third copy makes a chorus. That one and every fifth after it speak for the rest. */
const CHORUS = { from: 2, every: 5, worth: 1.5 };
/** For each factor of e by which the chance of noise exceeds `FAINT_NOISE`. */
const NOISE = -1;
const FAINT_NOISE = 0.005;
/** Chatter is milder than the other noise, and its scores run higher. */
const CHATTER_SHARE = 0.05;
/** For each factor of e in the number of better comments at the same moment. */
const CROWDING = -1;
/** Liked comments outrank the best of each moment, which outrank the rest. */
const [LIKED, BEST_OF_MOMENT] = [200, 100];
/** Silence is better than a comment that is worth less than this. */
const WORTH_A_MOMENT = -2.5;

/** How much a text belongs to its video. The abstention head says whether it is on any topic at all. */
function relevance(scores: Scores, videoTopic: Topic | undefined): number {
  const { abstain, kinds } = scores;
  const own = videoTopic ? scores.chanceOf(videoTopic) : 1 - abstain;
  const noise = kinds.feud + kinds.gripe + kinds.soapbox + CHATTER_SHARE * kinds.chatter;
  return (
    own +
    OTHER_TOPIC * (1 - abstain - own) +
    INNUENDO * kinds.innuendo +
    NOISE * Math.log1p(noise / FAINT_NOISE)
  );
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
  userId: string;
  copies: number;
}

/**
 * The copies in a burst differ in worth, so the slider thins a chorus instead of removing it at once.
 * It notes the comment in `lastSeen`, which is by text.
 */
export function weigh(
  { comment, scores }: ScoredEntry,
  videoTopic: Topic | undefined,
  lastSeen: Map<string, Copies>,
): Weight {
  const { text, vposMs, userId, nicoru } = comment;
  const last = lastSeen.get(text);
  const copies = last && Math.abs(vposMs - last.vposMs) <= MOMENT_MS ? last.copies + 1 : 0;
  // Deleting first keeps the map in order of last sight.
  lastSeen.delete(text);
  lastSeen.set(text, { vposMs, userId, copies });
  const liking = nicoru >= LIKED_FROM ? LIKED : nicoru > 0 ? EACH_NICORU * nicoru : 0;
  const isVoice = copies % CHORUS.every === CHORUS.from && (userId === "" || userId !== last?.userId);
  const ofCopy = isVoice ? CHORUS.worth : EACH_COPY * Math.log1p(copies);
  return { worth: relevance(scores, videoTopic) + liking + ofCopy, tie: tieBreak(comment) };
}

/** A comment's worth beside so many better ones, which makes crowded moments give way first. */
export function crowded(worth: number, betterCount: number): number {
  return worth + CROWDING * Math.log1p(betterCount);
}

/** Orders comments from first kept to first dropped. One ranking serves every coverage. */
export function rank<T extends ScoredEntry>(entries: readonly T[], videoTopic: Topic | undefined): T[] {
  const lastSeen = new Map<string, Copies>();
  const candidates = inPlaybackOrder(entries).map((entry) => ({
    entry,
    ...weigh(entry, videoTopic, lastSeen),
  }));
  const moments = groupBy(candidates, ({ entry }) => Math.floor(entry.comment.vposMs / MOMENT_MS));
  for (const moment of moments.values()) {
    moment.sort(bestFirst).forEach((candidate, place) => {
      const isBest = place === 0 && candidate.worth >= WORTH_A_MOMENT;
      candidate.worth = crowded(candidate.worth, place) + (isBest ? BEST_OF_MOMENT : 0);
    });
  }
  return candidates.sort(bestFirst).map(({ entry }) => entry);
}
