import { type Comment, inPlaybackOrder } from "./comment.ts";
import { groupBy, splitIntoRuns } from "./group.ts";
import { lettersOf } from "./words.ts";

const LINE_GAP_MS = 1000;
/** Shorter lines are cries or headings. */
const LINE_LETTERS = 8;

/** Two different lines of prose, and no flood of them. */
function isCaption(lines: readonly Comment[]): boolean {
  if (lines.length < 2) return false;
  const distinct = [...new Set(lines.map(({ text }) => lettersOf(text)))];
  const prose = distinct.filter(({ length }) => length >= LINE_LETTERS);
  return prose.length >= 2 && distinct.length * 2 > lines.length;
}

/** The lines of each explanation or synopsis that one poster has stacked at the top or the bottom. */
export function findCaptions(comments: readonly Comment[]): Comment[][] {
  const fixed = comments.flatMap((comment) =>
    comment.position !== "scrolling" && comment.userId !== "" ? { comment } : [],
  );
  const inOrder = inPlaybackOrder(fixed).map(({ comment }) => comment);
  return [...groupBy(inOrder, ({ position, userId }) => `${position} ${userId}`).values()]
    .flatMap((own) => splitIntoRuns(own, (line, previous) => line.vposMs - previous.vposMs <= LINE_GAP_MS))
    .filter(isCaption);
}
