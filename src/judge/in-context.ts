import { adjustInSteps } from "../context/adjust.ts";
import type { Scene } from "../context/scene.ts";
import type { Video } from "../core/comment.ts";
import { pacer } from "../core/next-task.ts";
import type { SiteComment } from "../niconico/comment.ts";

/** A comment, and the fast layer's columns for its words once they have been read. */
export interface ReadComment {
  comment: SiteComment;
  columns?: Float32Array;
}

export interface Surroundings {
  video: Video | undefined;
  /** On a broadcast: the latest comments before these. Each comment then sees only the past. */
  before?: readonly ReadComment[];
  /** Each comment is adjusted as if it were the only one. */
  areUnrelated?: boolean;
}

function* adjustAll(
  read: readonly ReadComment[],
  { video, before, areUnrelated }: Surroundings,
): Generator<void, Float32Array[]> {
  const earlier = before?.filter(({ columns }) => columns) ?? [];
  const sceneOf = (some: readonly ReadComment[]): Scene => ({
    comments: some.map(({ comment }) => comment),
    rows: some.map(({ columns }) => columns as Float32Array),
    title: video?.title,
    pastOnlyFrom: before && earlier.length,
  });
  const adjusted: Float32Array[][] = [];
  for (const some of areUnrelated ? read.map((one) => [one]) : [[...earlier, ...read]]) {
    adjusted.push(yield* adjustInSteps(sceneOf(some)));
  }
  return adjusted.flat();
}

/** Each comment's draft: its columns after the context stage. Undefined for one that has not been read. */
export async function draftsOf(
  all: readonly ReadComment[],
  surroundings: Surroundings,
): Promise<(Float32Array | undefined)[]> {
  const wasRead = all.map(({ columns }) => columns);
  const steps = adjustAll(
    all.filter(({ columns }) => columns),
    surroundings,
  );
  const pauseIfDue = pacer();
  let step = steps.next();
  for (; !step.done; step = steps.next()) await pauseIfDue();

  const adjusted = step.value.values();
  return wasRead.map((columns) => columns && adjusted.next().value);
}
