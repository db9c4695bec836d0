import { TOXIC_KINDS, type Topic } from "./categories.ts";
import { rank } from "./ranking.ts";
import type { Row } from "./row.ts";
import type { CategoryThresholds } from "./scores.ts";

const EXAMPLES = 3;
const UNFIT_KINDS = [...TOXIC_KINDS, "innuendo", "spoiler"] as const;
/** Examples are plentiful, so a text is passed over on far less suspicion than would hide it. */
const FAINT_SUSPICION = 0.02;

/** Texts on either side of the coverage slider's cut-off, the nearest to it first. */
export interface CutOff {
  lastKept: string[];
  firstDropped: string[];
}

/** The examples are put before the viewer unasked, so none may reach `thresholds` for an unfit kind. */
export function examplesAtCutOff(
  rows: readonly Row[],
  thresholds: CategoryThresholds,
  videoTopic?: Topic,
): CutOff {
  const contenders = rows.flatMap(({ comment, reading: { scores }, verdict: { reason } }) =>
    scores && (reason === "kept" || reason === "coverage") ? { comment, scores, reason } : [],
  );
  const fit = rank(contenders, videoTopic).filter(
    ({ comment, scores }) =>
      comment.text.trim() !== "" &&
      UNFIT_KINDS.every((kind) => scores.kinds[kind] < Math.min(thresholds[kind], FAINT_SUSPICION)),
  );
  const textsOf = (reason: string) =>
    fit.filter((entry) => entry.reason === reason).map(({ comment }) => comment.text);
  const nearest = (texts: string[]) => [...new Set(texts)].slice(0, EXAMPLES);
  const lastKept = nearest(textsOf("kept").reverse());
  // Copies of one text can fall on both sides, which would only puzzle.
  return { lastKept, firstDropped: nearest(textsOf("coverage").filter((text) => !lastKept.includes(text))) };
}
