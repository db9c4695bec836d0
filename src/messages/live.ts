import type { Chat } from "../niconico/live-chat.ts";

/** What the hook on a broadcast's page asks of the content script. The page can forge any of it. */
export type LiveRequest =
  | { type: "segmentOpened" | "streamMalformed" }
  /** Answered with the positions of the chats to drop. `heldSince` is on the clock of `performance.now`. */
  | { type: "chats"; chats: Chat[]; heldSince: number; hashedUserId?: string };

/** This long after a chat reached the hook, the content script answers with the verdicts reached. */
export const LIVE_JUDGING_MS = 200;
/** The hook waits this much longer for that answer. The sum leaves late timers room within 250 ms. */
export const LIVE_GRACE_MS = 30;

export const MAX_CHATS_PER_REQUEST = 5000;
