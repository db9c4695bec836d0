// Praise, prose or padding can drown out an insult, so parts of a comment are also read alone.
import { splitIntoRuns } from "../core/group.ts";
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
/** Pieces this short in a row are a list, and are read together: ゴミ is harmless among collection days. */
const LISTED_WORD = 3;
/** The same letter or digit after every letter, as in 死1ね1よ1. */
const FILLED = /\p{L}([\dーっッwｗ])(?:(?!\1)\p{L}\1){2,}/u;

export function needsExcerpts(words: string, toxic: number): boolean {
  return words.length > (toxic >= TRACE ? SHORT : LONG) || FILLED.test(words);
}

function sentencesOf(words: string): string[] {
  const areListed = (piece: string, previous: string) =>
    Math.max(piece.length, previous.length) <= LISTED_WORD;
  return splitIntoRuns(words.split(BREAK), areListed).map((pieces) => pieces.join(" "));
}

function windowsOf(sentence: string): string[] {
  if (sentence.length <= WINDOW * 1.5) return [sentence];
  const windows = [];
  for (let end = sentence.length; end > WINDOW / 2; end -= WINDOW / 2) {
    windows.push(sentence.slice(Math.max(0, end - WINDOW), end));
  }
  return windows;
}

/** The sentences of a text, overlapping windows of the long ones, and the text without a filler. */
export function excerptsOf(words: string): string[] {
  const filler = FILLED.exec(words)?.[1];
  const versions = filler ? [words, words.replaceAll(filler, "")] : [words];
  const all = new Set(versions.map(readableWords).flatMap(sentencesOf).flatMap(windowsOf));
  return [...all].filter((excerpt) => excerpt.length > 1 && excerpt !== words);
}
