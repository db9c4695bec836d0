import type { Comment } from "./comment.ts";
import type { Burst } from "./floods.ts";
import type { LiveCoverage } from "./live-coverage.ts";
import type { Conduct } from "./posters.ts";
import type { Verdict } from "./verdict.ts";

/** The most entries in each of the past's maps. The oldest are forgotten. */
export const REMEMBERED = 10_000;

/** What `decide` carries from one batch of a broadcast to the next. */
export interface Past {
  posters: ReadonlyMap<string, Conduct>;
  /** Parts of units that were hidden. Later parts follow them. */
  hiddenParts: ReadonlyMap<Comment, Verdict>;
  bursts: ReadonlyMap<string, Burst>;
  coverage: LiveCoverage;
}

export const NO_PAST: Past = {
  posters: new Map(),
  hiddenParts: new Map(),
  bursts: new Map(),
  coverage: { recent: [], lastSeen: new Map(), debt: 0 },
};
