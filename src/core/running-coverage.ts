import { LRUCache } from "lru-cache";
import type { Topic } from "./categories.ts";
import type { Comment } from "./comment.ts";
import { bestFirst, type Copies, type Weight, weigh } from "./ranking.ts";
import type { Scores } from "./scores.ts";

/** A comment is ranked among this many before it. */
const RECENT = 500;
/** Owing this many comments, the next is kept whatever its rank; this many ahead, it is dropped. */
const MAX_DEBT = 5;

/**
 * Coverage for comments that arrive one by one: each is kept if it ranks within the slider's share of the
 * recent ones. That alone drifts when the talk changes, so the cut-off leans against the shortfall so far.
 * The shortfall stays under six either way, so any stretch keeps its share to within twelve comments.
 */
export class RunningCoverage {
  readonly #recent: Weight[] = [];
  readonly #copies = new LRUCache<string, Copies>({ max: RECENT });
  #debt = 0;

  keeps(comment: Comment, scores: Scores, coverage: number, videoTopic: Topic | undefined): boolean {
    const weight = weigh(comment, scores, videoTopic, this.#copies);
    const isKept = coverage >= 100 || this.#makesTheCut(weight, coverage / 100);
    if (this.#recent.push(weight) > RECENT) this.#recent.shift();
    return isKept;
  }

  #makesTheCut(weight: Weight, share: number): boolean {
    let better = 0;
    for (const other of this.#recent) if (bestFirst(other, weight) < 0) better++;
    const quantile = (better + 0.5) / (this.#recent.length + 1);
    // Cubed, so that rank alone decides while the debt is small.
    const lean = (this.#debt / MAX_DEBT) ** 3;
    const isKept = quantile < share + lean * (lean > 0 ? 1 - share : share);
    this.#debt += share - Number(isKept);
    return isKept;
  }
}
