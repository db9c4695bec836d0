import type { Video } from "../core/comment.ts";
import type { Counts } from "../core/counts.ts";
import type { CutOff } from "../core/cut-off.ts";
import type { NameCount } from "../core/mentions.ts";
import type { Outlooks } from "../core/outlooks.ts";
import type { Fault } from "../judge/engine.ts";
import type { SiteNgLists } from "../niconico/site-ng.ts";
import type { EngineStatus } from "./engine.ts";

/** Between the popup and a tab's content script, which pushes a new view on every change. */
export const VIEW_PORT = "view";

/** A broadcast's list holds this many of the latest comments. The counts cover them all. */
export const LISTED_LIVE_COMMENTS = 5000;

/** Why a tab's comments were not filtered, or not fully. */
export interface Problem {
  cause:
    | Fault["cause"]
    | "tooLarge"
    | "requestFailed"
    | "unknownReply"
    | "unknownVideo"
    | "needsReload"
    | "noStream"
    | "internal";
  detail?: string;
}

/** Parts of the view that take work, and are made only while a popup asks for one. */
export interface Details {
  cutOff?: CutOff;
  sorts?: Counts["sorts"];
  siteNgList?: SiteNgLists["viewer"];
  names?: NameCount[];
  outlooks?: Outlooks;
  /** Comes with the last two: how many comments their model has yet to read. */
  unread?: number;
}
export type DetailName = Exclude<keyof Details, "unread">;

export interface TabView extends Details {
  /** "other" is any page of the site that plays no video of its own. */
  page: "video" | "live" | "other";
  video?: Video;
  engine: EngineStatus;
  problem?: Problem;
  /** Absent until the video's comments have been judged. */
  counts?: Counts;
}

export interface TabApi {
  wantDetail(name: DetailName | undefined): void;
  openList(): void;
}

export interface PopupApi {
  showView(view: TabView): void;
}
