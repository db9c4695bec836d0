// Praise, prose or padding can drown out an insult, so parts of a comment are also read alone.
import { readableWords } from "../core/words.ts";

/** Up to this length an insult has no room to hide. */
const SHORT = 12;
/** Past this length it can hide completely, or lie beyond the model's last token. */
const LONG = 40;
/** In between, a drowned insult still leaves at least this toxic score. Few harmless comments reach it. */
const TRACE = 0.005;

const BREAK = /\s+|(?<=[。!?])/;
/** Windows overlap by half, so any phrase of half this length lies whole in one. */
const WINDOW = 24;
/** Enough for the 1,024 characters of the site's longest comments. */
const MAX_EXCERPTS = 100;

export function needsExcerpts(words: string, toxic: number): boolean {
  return words.length > (toxic >= TRACE ? SHORT : LONG);
}

function windowsOf(sentence: string): string[] {
  if (sentence.length <= WINDOW * 1.5) return [sentence];
  const windows = [];
  for (let end = sentence.length; end > WINDOW / 2; end -= WINDOW / 2) {
    windows.push(sentence.slice(Math.max(0, end - WINDOW), end));
  }
  return windows;
}

/** The sentences of a text, and overlapping windows of the long ones. */
export function excerptsOf(words: string): string[] {
  const all = new Set(readableWords(words).split(BREAK).flatMap(windowsOf));
  return [...all].filter((excerpt) => excerpt.length > 1 && excerpt !== words).slice(-MAX_EXCERPTS);
}
