import type { Topic } from "./categories.ts";

/** One comment, whichever wire or file format it came from. */
export interface Comment {
  thread: string;
  /** "owner", "main", "easy", "ai", or one the site has yet to invent. */
  fork: string;
  /** Unique only within a thread and fork. */
  no: number;
  vposMs: number;
  text: string;
  commands: string[];
  /** Empty when the poster is unknown. */
  userId: string;
  /** The site's shared NG score: zero or negative. */
  ngScore: number;
  nicoru: number;
  isMine: boolean;
}

/** What is known of the video or broadcast that comments were posted on. */
export interface Video {
  id: string;
  title: string;
  tags: string[];
  genre?: string;
  /** The topic that the genre stands for, where it has one. */
  topic?: Topic;
  uploaderId?: string;
  seriesId?: string;
  quotedThreads: string[];
}

export const UPLOADER_FORK = "owner";

/** A comment with its position in the list being judged. */
export interface Entry {
  index: number;
  comment: Comment;
}

export function inPlaybackOrder<T extends Entry>(entries: readonly T[]): T[] {
  return entries.toSorted((a, b) => a.comment.vposMs - b.comment.vposMs || a.comment.no - b.comment.no);
}
