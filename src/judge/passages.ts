import type { Comment } from "../core/comment.ts";
import type { Evidence } from "../core/row.ts";
import { findUnits } from "../core/units.ts";
import { isBuriedInMarks, readableWords } from "../core/words.ts";

/** The texts that the model is given for one comment. */
export interface Passages<Judged extends Comment>
  extends Pick<Evidence<Judged>, "comment" | "words" | "unit"> {
  spelt?: string;
  /** Parts of `words`, read alone because the rest could drown out an insult. Most comments have none. */
  excerpts: readonly string[];
}

/** A comment up to this long is read only whole. */
const SHORT = 12;
const BREAK = /\s+|(?<=[。!?])/;
/** Windows overlap by half, so any phrase of half this length lies whole in one. */
const WINDOW = 24;
/** Enough for the 1,024 characters of the site's longest comments. */
const MAX_EXCERPTS = 100;

function windowsOf(sentence: string): string[] {
  if (sentence.length <= WINDOW * 1.5) return [sentence];
  const windows = [];
  for (let end = sentence.length; end > WINDOW / 2; end -= WINDOW / 2) {
    windows.push(sentence.slice(Math.max(0, end - WINDOW), end));
  }
  return windows;
}

function excerptsOf(words: string): string[] {
  if (words.length <= SHORT) return [];
  const all = new Set(readableWords(words).split(BREAK).flatMap(windowsOf));
  return [...all].filter((excerpt) => excerpt.length > 1 && excerpt !== words).slice(-MAX_EXCERPTS);
}

/** `before` holds a broadcast's latest comments, whose units these may continue. */
export function findPassages<Judged extends Comment>(
  comments: readonly Judged[],
  before: readonly Judged[],
): Passages<Judged>[] {
  const memberships = findUnits([...new Set([...before, ...comments])]);
  const known = new Map<string, string[]>();
  return comments.map((comment) => {
    const { text } = comment;
    const { unit, spelt } = memberships.get(comment) ?? {};
    const words = spelt ?? (unit?.isArt || isBuriedInMarks(text) ? readableWords(text) : text);
    const excerpts = known.get(words) ?? excerptsOf(words);
    known.set(words, excerpts);
    return { comment, words, unit, spelt, excerpts };
  });
}
