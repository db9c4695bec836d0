import { messageOf } from "../../src/core/errors.ts";
import { readCommentFile } from "../../src/files/read.ts";
import type { CommentDraft } from "../site/index.ts";

/** The comments of a saved file of any format, for the stand-in to serve. */
export async function readDrafts(path: string): Promise<CommentDraft[]> {
  const { comments } = await readCommentFile(path).catch((cause) => {
    throw new Error(`${path}: ${messageOf(cause)}`);
  });
  return comments.map(({ text, fork, vposMs, commands, userId, ngScore, nicoru, isMine }) => ({
    body: text,
    fork,
    vposMs,
    commands,
    userId,
    score: ngScore,
    nicoruCount: nicoru,
    isMyPost: isMine,
  }));
}
