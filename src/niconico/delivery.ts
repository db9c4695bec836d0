import type { SiteComment } from "./comment.ts";

/** What every adapter makes of its input, be that a video's reply, a broadcast's chats or a saved file. */
export interface Delivery<Filtered> {
  comments: SiteComment[];
  /** The input in its own form, less the comments at these ascending positions. Nothing else changes. */
  without(indices: readonly number[]): Filtered;
}
