import type { Video } from "../core/comment.ts";
import type { Counts } from "../core/counts.ts";
import type { EngineFault, EngineStatus } from "./engine.ts";

/** Between the popup and a tab's content script, which pushes a new view on every change. */
export const VIEW_PORT = "view";

/** Why a tab's comments were not filtered, or not fully. */
export interface Problem {
  cause: EngineFault["cause"] | "late" | "tooLarge" | "unknownReply" | "internal";
  detail?: string;
}

export interface TabView {
  /** "other" is any page of the site that plays no video of its own. */
  page: "video" | "live" | "other";
  video?: Video;
  engine: EngineStatus;
  problem?: Problem;
  /** Absent until the video's comments have been judged. */
  counts?: Counts;
  /** How many verdicts would change if the scores that missed the deadline were applied. */
  lateChanges: number;
}

export type ViewCommand = { type: "applyLateScores" };
