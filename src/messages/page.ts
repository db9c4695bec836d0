/**
 * Between the hook in the page's world and the content script. The page can forge any of this, so the
 * content script validates it, and answers with nothing but the page's own comments.
 */
export const PAGE_EVENT = "komefurui:request";

export type PageRequest =
  | { type: "watchData"; watchId: string; body: string }
  | { type: "lazyData"; watchId: string; body: string }
  | { type: "ngList"; body: string }
  /** The page got no comments. `body` is that of its request. */
  | { type: "commentsFailed"; body: string }
  /**
   * Answered with the filtered body, or with null to leave the reply as it is. Both travel as bytes:
   * making a Response from a huge string stalls the page several times longer.
   */
  | { type: "comments"; body: Uint8Array };

/** The hook's last word on a request's port, when it stops waiting for the answer. */
export const GAVE_UP = "gaveUp";

/** The longest that the page ever waits for its comments on our account. */
export const REPLY_DEADLINE_MS = 3000;
/** The content script answers by then with the verdicts reached, which leaves time before the hook gives up. */
export const JUDGING_MS = REPLY_DEADLINE_MS - 500;
