import type { Chat } from "../niconico/live-chat.ts";
import type { StreamKind } from "../niconico/live-site.ts";

/** What the hook on a broadcast's page asks of the content script. The page can forge any of it. */
export type LiveRequest =
  /** Sent as each segment opens and ends. */
  | { type: "segments"; open: number }
  /** Some bytes passed unread. In `openStreams` that goes on, and this is sent again as each of them ends. */
  | { type: "unreadable"; openStreams: number }
  /** Answered with the positions of the chats to drop. `heldSince` is on the clock of `performance.now`. */
  | { type: "chats"; stream: StreamKind; chats: Chat[]; heldSince: number; hashedUserId?: string };

/** This long after a live chat reached the hook, the fast layer's verdict stands. Without one, it waits on. */
export const LIVE_HURRY_MS = 200;

export const MAX_CHATS_PER_REQUEST = 5000;
