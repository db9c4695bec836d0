import type { SiteComment } from "../niconico/comment.ts";
import type { SiteNgLists } from "../niconico/site-ng.ts";
import type { WatchData } from "../niconico/watch-data.ts";

// These travel on a private MessagePort between the content script and the overlay's worker.
// A page that embeds the overlay for itself can only make it draw, so they are typed but not validated.

/** The ways to draw a comment. A comment's style is sent as its index in this list. */
export const STYLES = ["hidden", "shown", "toxic", "spoiler", "noise", "topic", "rule", "coverage"] as const;
export type Style = (typeof STYLES)[number];

/** Peeking draws hidden comments dimmed, in the colour of their reason. */
export const PEEK_COLOURS: Partial<Record<Style, string>> = {
  toxic: "#FF5A5A",
  spoiler: "#C77DFF",
  noise: "#FFB13D",
  topic: "#4DB8FF",
  rule: "#FF7AC8",
  coverage: "#5FE0A0",
};

/** How to draw each comment, in the reply's order. */
export interface DrawPlan {
  styles: Uint8Array;
  /** Above one, the comment is marked ×N. */
  copies: Uint16Array;
}

export interface Clock {
  seconds: number;
  /** Zero while the video stands still. */
  rate: number;
  /** When `seconds` was read, by `Date.now()`. */
  readAt: number;
  /** It stops at this second, unless another clock follows. */
  until: number;
  /** The seconds in the video and its sponsor screen. Infinite while unknown. */
  length: number;
}

/** What the site does to a video's comments before it draws them. */
export interface Staging extends Pick<WatchData, "translucent"> {
  rewrites: SiteNgLists["uploader"];
  isShort: boolean;
}

/** Each call is answered once its effect has been drawn. */
export interface OverlayApi {
  /** Forgets the previous comments. */
  reset(staging: Staging): void;
  addComments(comments: SiteComment[]): void;
  setPlan(plan: DrawPlan): void;
  /** Width in device pixels. Without a clock the overlay is blank and idle. */
  setView(width: number, clock: Clock | null): void;
}

export interface OverlayHost {
  reportFailure(message: string): void;
}
