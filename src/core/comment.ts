import type { Source, Topic } from "./categories.ts";

/** One comment, as an adapter describes it. Nothing here depends on a site or a file format. */
export interface Comment {
  /** The same on every visit, so that ties always break the same way. */
  key: string;
  /** The order of posting, for comments at the same moment. */
  no: number;
  vposMs: number;
  text: string;
  /** Empty when the poster is unknown. */
  userId: string;
  nicoru: number;
  isUploaders: boolean;
  isMine: boolean;
  sources: readonly Source[];
  position: "top" | "bottom" | "scrolling";
  /** Its poster asked for it to be laid out as art. That alone does not make it art. */
  hasArtLayout: boolean;
}

/** What is known of the video or broadcast that comments were posted on. */
export interface Video {
  id: string;
  /** Other ids that its page's address can carry. */
  aliases?: string[];
  title: string;
  tags: string[];
  genre?: string;
  /** The topic that the genre stands for, where it has one. */
  topic?: Topic;
  uploaderId?: string;
  seriesId?: string;
}

/** Anything that belongs to one comment. */
export interface Entry {
  comment: Comment;
}

export function inPlaybackOrder<T extends Entry>(entries: readonly T[]): T[] {
  return entries.toSorted((a, b) => a.comment.vposMs - b.comment.vposMs || a.comment.no - b.comment.no);
}
