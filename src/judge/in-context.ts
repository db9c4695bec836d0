import { adjustInSteps } from "../context/adjust.ts";
import type { Scene } from "../context/scene.ts";
import { type Survey, surveyOf } from "../context/survey.ts";
import type { Video } from "../core/comment.ts";
import { nextTask, runWithPauses } from "../core/next-task.ts";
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

/** For fewer comments the survey takes no time worth saving. */
const SURVEY_EARLY_FROM = 200;

/** Starts on the part of the context stage that needs no scores, where the scene is just these comments. */
export async function surveyEarly(
  all: readonly ReadComment[],
  { before, areUnrelated }: Omit<Surroundings, "video">,
): Promise<Survey | undefined> {
  if (before || areUnrelated || all.length < SURVEY_EARLY_FROM) return undefined;
  // The texts go to the engine first.
  await nextTask();
  return runWithPauses(surveyOf({ comments: all.map(({ comment }) => comment) }));
}

function* adjustAll(
  read: readonly ReadComment[],
  { video, before, areUnrelated }: Surroundings,
  surveyed: Survey | undefined,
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
    adjusted.push(yield* adjustInSteps(sceneOf(some), surveyed));
  }
  return adjusted.flat();
}

/** Each comment's draft: its columns after the context stage. Undefined for one that has not been read. */
export async function draftsOf(
  all: readonly ReadComment[],
  surroundings: Surroundings,
  surveyOfAll: Survey | undefined,
): Promise<(Float32Array | undefined)[]> {
  const read = all.filter(({ columns }) => columns);
  const surveyed = read.length === all.length ? surveyOfAll : undefined;
  const adjusted = (await runWithPauses(adjustAll(read, surroundings, surveyed))).values();
  return all.map(({ columns }) => columns && adjusted.next().value);
}
