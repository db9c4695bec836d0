import type { Comment } from "../core/comment.ts";
import type { SiteNgLists } from "../niconico/site-ng.ts";

// These travel on a private MessagePort between the content script and the overlay's worker.
// A page that embeds the overlay for itself can only make it draw, so they are typed but not validated.

/** The ways to draw a comment. A comment's look is sent as its index in this list. */
export const LOOKS = ["hidden", "shown", "toxic", "spoiler", "noise", "topic", "rule", "coverage"] as const;
export type Look = (typeof LOOKS)[number];

/** Peeking draws hidden comments dimmed, in the colour of their reason. */
export const PEEK_COLOURS: Partial<Record<Look, string>> = {
  toxic: "#FF5A5A",
  spoiler: "#C77DFF",
  noise: "#FFB13D",
  topic: "#4DB8FF",
  rule: "#FF7AC8",
  coverage: "#5FE0A0",
};

/** One entry per comment. */
export interface Looks {
  looks: Uint8Array;
  /** Above one, the comment is marked ×N. */
  copies: Uint16Array;
}

export interface Clock {
  seconds: number;
  /** Zero while the video stands still. */
  rate: number;
  /** When `seconds` was read, by `Date.now()`. */
  readAt: number;
}

export type OverlayCommand =
  /** Forgets the previous comments. */
  | { type: "reset"; ng: SiteNgLists }
  | { type: "comments"; comments: Comment[] }
  | ({ type: "looks" } & Looks)
  /** Width in device pixels. Without a clock the overlay is blank and idle. */
  | { type: "view"; width: number; clock: Clock | null };

/** Each command is answered with its id once its effect has been drawn. */
export type ToOverlay = OverlayCommand & { id: number };
export type FromOverlay = { type: "done"; id: number } | { type: "failed"; message: string };
