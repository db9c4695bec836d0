import type { SiteComment } from "../niconico/comment.ts";

export type SceneComment = Pick<
  SiteComment,
  "vposMs" | "text" | "userId" | "nicoru" | "ngScore" | "commands"
>;

/** All that the context stage may read. */
export interface Scene {
  /** In any order on a video; in order of arrival on a broadcast. */
  comments: readonly SceneComment[];
  /** For each comment, the fast layer's probabilities for its text, then its clues. */
  rows: readonly Float32Array[];
  title?: string;
  /** On a broadcast, where the new comments start. Each of them sees only the comments before it. */
  pastOnlyFrom?: number;
}

/** A scene's comments in the order in which a viewer meets them. */
export interface Timeline {
  /** Where each stands in the scene. */
  indices: number[];
  comments: SceneComment[];
  clockMs: Float64Array;
  seesAhead: boolean;
}

/** Every comment moves the clock on, so a crowded instant or a file without times still has near and far. */
const STEP_MS = 300;
/** Nothing is near across a longer gap, and a wild time cannot swamp the steps. */
const LONGEST_GAP_MS = 600_000;

export function toTimeline({ comments, pastOnlyFrom }: Pick<Scene, "comments" | "pastOnlyFrom">): Timeline {
  const seesAhead = pastOnlyFrom === undefined;
  const times = comments.map(({ vposMs }) => (Number.isFinite(vposMs) ? vposMs : 0));
  const indices = comments.map((_, index) => index);
  if (seesAhead) indices.sort((a, b) => (times[a] as number) - (times[b] as number));

  const clockMs = new Float64Array(indices.length);
  for (let line = 1; line < indices.length; line++) {
    const gap = (times[indices[line] as number] as number) - (times[indices[line - 1] as number] as number);
    clockMs[line] = (clockMs[line - 1] as number) + STEP_MS + Math.min(Math.max(gap, 0), LONGEST_GAP_MS);
  }
  return {
    indices,
    comments: indices.map((index) => comments[index] as SceneComment),
    clockMs,
    seesAhead,
  };
}
