import { findCaptions } from "./captions.ts";
import { type Comment, inPlaybackOrder } from "./comment.ts";
import { groupBy, splitIntoRuns } from "./group.ts";
import { isMostlySymbols, lettersOf, readableWords } from "./words.ts";

/** One poster's comments that are read together: the layers of a picture, a caption's lines, or stacked letters. */
export interface Unit {
  parts: readonly Comment[];
  /** Stacked letters have none, and no protection. */
  form?: "art" | "caption";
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
const MOST_STACKED_LETTERS = { fixed: 4, scrolling: 1 };
/** A long stack is spelt in blocks of this many comments, each with half of the block before it. */
const BLOCK = 16;

interface Part {
  comment: Comment;
  isLayer: boolean;
  /** Empty unless the comment is short enough to be stacked into a word. */
  letters: string;
}

function stackableLetters({ text, position, userId }: Comment): string {
  const isFixed = position !== "scrolling";
  if (text.trim().length > LONGEST_STACKED_TEXT || (!isFixed && userId === "")) return "";
  const { length } = lettersOf(text);
  const most = MOST_STACKED_LETTERS[isFixed ? "fixed" : "scrolling"];
  return length > 0 && length <= most ? lettersOf(readableWords(text)) : "";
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
function spell(stacked: readonly Part[]): string | undefined {
  const letters = stacked.map((part) => part.letters);
  // One letter said again and again spells nothing new.
  if (new Set(letters).size < 2) return undefined;
  const orders = stacked[0]?.comment.position === "bottom" ? [letters.toReversed(), letters] : [letters];
  return orders.map((order) => order.join("")).join("\n");
}

/** Gives the unit of each comment that is in one. */
export function findUnits(comments: readonly Comment[]): Map<Comment, Membership> {
  const memberships = new Map<Comment, Membership>();
  const byPoster = groupBy(inPlaybackOrder(comments.flatMap(toPart)), ({ comment }) => comment.userId);
  for (const parts of [...byPoster.values()].flatMap((all) => splitIntoRuns(all, follows))) {
    const unit: Unit = {
      parts: parts.map(({ comment }) => comment),
      form: parts.some(isDrawing) ? "art" : undefined,
    };
    if (parts.length === 1 && !unit.form) continue;
    for (const { comment } of parts) memberships.set(comment, { unit });
    const lettered = parts.filter(({ letters }) => letters);
    for (const stack of groupBy(lettered, ({ comment }) => comment.position).values()) {
      for (let start = 0; start < stack.length; start += BLOCK) {
        const spelt = spell(stack.slice(Math.max(0, start - BLOCK / 2), start + BLOCK));
        for (const { comment } of stack.slice(start, start + BLOCK))
          memberships.set(comment, { unit, spelt });
      }
    }
  }
  const isPlainLine = (comment: Comment) => {
    const { unit, spelt } = memberships.get(comment) ?? {};
    return !unit?.form && !spelt && !comment.isUploaders && !comment.isMine;
  };
  for (const parts of findCaptions(comments.filter(isPlainLine))) {
    const unit: Unit = { parts, form: "caption" };
    for (const comment of parts) memberships.set(comment, { unit });
  }
  return memberships;
}
