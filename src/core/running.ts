import { LRUCache } from "lru-cache";
import { isArtLayer, LAYER_GAP_MS } from "./art.ts";
import { KINDS, type Topic } from "./categories.ts";
import type { Comment } from "./comment.ts";
import { floodKey } from "./floods.ts";
import type { Profile } from "./profile.ts";
import type { Copies } from "./ranking.ts";
import { RunningCoverage } from "./running-coverage.ts";
import type { Scores } from "./scores.ts";
import { hide, type Verdict } from "./verdict.ts";

/** Of texts and of posters each. Those not seen for longest are forgotten. */
const REMEMBERED = 10_000;
const OFFENCES: readonly Verdict["reason"][] = ["blockRule", ...KINDS];

/**
 * What `decide` carries from one batch of a broadcast to the next, for the steps that look beyond a single
 * comment. Its size is bounded, and so is the work for each comment.
 */
export class Running {
  readonly #offences = new LRUCache<string, number>({ max: REMEMBERED });
  /** By poster: the latest layer of art that was hidden. */
  readonly #hiddenArt = new LRUCache<string, { vposMs: number; verdict: Verdict }>({ max: REMEMBERED });
  readonly #bursts = new LRUCache<string, Copies>({ max: REMEMBERED });
  /** So that a comment which is judged again is no copy of itself. */
  readonly #firstCopies = new WeakSet<Comment>();
  readonly #coverage = new RunningCoverage();

  offencesOf(userId: string): number {
    return this.#offences.get(userId) ?? 0;
  }

  /** The verdict that hid the earlier layers of this layer's piece, if any did. */
  verdictOnPiece({ userId, vposMs }: Comment): Verdict | undefined {
    const last = this.#hiddenArt.get(userId);
    return last && Math.abs(vposMs - last.vposMs) <= LAYER_GAP_MS ? last.verdict : undefined;
  }

  /** Floods and coverage, for the next comment that no other step has settled. */
  thin(
    comment: Comment,
    scores: Scores | undefined,
    profile: Profile,
    videoTopic: Topic | undefined,
  ): Verdict | undefined {
    if (this.#floods(comment, profile)) return hide("flood");
    const isKept = !scores || this.#coverage.keeps(comment, scores, profile.coverage, videoTopic);
    return isKept ? undefined : hide("coverage");
  }

  remember(comment: Comment, verdict: Verdict | undefined): void {
    if (!verdict || !OFFENCES.includes(verdict.reason)) return;
    const { userId, vposMs } = comment;
    if (userId !== "") this.#offences.set(userId, this.offencesOf(userId) + 1);
    if (isArtLayer(comment)) this.#hiddenArt.set(userId, { vposMs, verdict });
  }

  /** As on videos, a window opens with its first copy. History arrives late, so time can run backwards. */
  #floods(comment: Comment, { floodLimit, floodWindowSeconds }: Profile): boolean {
    if (floodLimit === 0 || this.#firstCopies.has(comment)) return false;
    const { text, vposMs } = comment;
    const key = floodKey(text);
    const open = this.#bursts.get(key);
    const isOpen = open && Math.abs(vposMs - open.vposMs) < floodWindowSeconds * 1000;
    const burst = isOpen ? open : { vposMs, copies: 0 };
    this.#bursts.set(key, burst);
    if (++burst.copies > floodLimit) return true;
    this.#firstCopies.add(comment);
    return false;
  }
}
