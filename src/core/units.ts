import { type Comment, inPlaybackOrder } from "./comment.ts";
import { groupBy, splitIntoRuns } from "./group.ts";
import { isMostlySymbols, lettersOf, readableWords } from "./words.ts";

/** One poster's comments that are read together: the layers of a picture, or letters stacked into words. */
export interface Unit {
  parts: readonly Comment[];
  isArt: boolean;
}

export interface Membership {
  unit: Unit;
  /** On a stacked letter: what the letters spell. */
  spelt?: string;
}

const LAYER_GAP_MS = 1000;
/** A fixed comment stays this long, so the next one still stacks on it. */
const FIXED_GAP_MS = 3000;
/** A stacked letter may carry a few marks. */
const LONGEST_STACKED_TEXT = 8;

interface Part {
  comment: Comment;
  isLayer: boolean;
  /** Empty unless the comment is short enough to be stacked into a word. */
  letters: string;
}

function stackableLetters({ text, position, userId }: Comment): string {
  const isFixed = position !== "scrolling";
  if (text.length > LONGEST_STACKED_TEXT || (!isFixed && userId === "")) return "";
  const { length } = lettersOf(text);
  return length > 0 && length <= (isFixed ? 2 : 1) ? lettersOf(readableWords(text)) : "";
}

function toPart(comment: Comment): Part | [] {
  if (comment.isUploaders || comment.isMine) return [];
  const isLayer = comment.hasArtLayout || (comment.text.includes("\n") && isMostlySymbols(comment.text));
  const letters = stackableLetters(comment);
  return isLayer || letters ? { comment, isLayer, letters } : [];
}

function follows(part: Part, previous: Part): boolean {
  const isStacked = part.letters && previous.letters && previous.comment.position !== "scrolling";
  return part.comment.vposMs - previous.comment.vposMs <= (isStacked ? FIXED_GAP_MS : LAYER_GAP_MS);
}

function isDrawing({ isLayer, comment: { text } }: Part): boolean {
  return isLayer && (text.includes("\n") || isMostlySymbols(text));
}

/** Comments at the bottom pile upwards, so they can be read in either order. */
function spell(stacked: readonly Part[]): string {
  const letters = stacked.map((part) => part.letters);
  const orders = stacked[0]?.comment.position === "bottom" ? [letters.toReversed(), letters] : [letters];
  return orders.map((order) => order.join("")).join("\n");
}

/** Gives the unit of each comment that is in one. */
export function findUnits(comments: readonly Comment[]): Map<Comment, Membership> {
  const memberships = new Map<Comment, Membership>();
  const byPoster = groupBy(inPlaybackOrder(comments.flatMap(toPart)), ({ comment }) => comment.userId);
  for (const parts of [...byPoster.values()].flatMap((all) => splitIntoRuns(all, follows))) {
    const unit = { parts: parts.map(({ comment }) => comment), isArt: parts.some(isDrawing) };
    if (parts.length === 1 && !unit.isArt) continue;
    const stacked = parts.filter(({ letters }) => letters);
    // One letter said again and again spells nothing new.
    const spelt = new Set(stacked.map(({ letters }) => letters)).size > 1 ? spell(stacked) : undefined;
    for (const { comment, letters } of parts) memberships.set(comment, letters ? { unit, spelt } : { unit });
  }
  return memberships;
}
