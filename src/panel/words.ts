import { segmentsOf } from "../core/segments.ts";

const MAX_SUGGESTIONS = 8;
/** As a rule, a particle or an ending would hide half the video. */
const TOO_COMMON = /^\p{Script=Hiragana}{2}$/u;

/** A lone kana or letter is a scrap that the segmenter left. Blocked or harmless, it would reach most comments. */
export function isWholeWord(word: string): boolean {
  return !/^\P{Script=Han}$/u.test(word);
}

/** The words of a comment that are worth blocking. */
export function suggestWords(text: string): string[] {
  return [...new Set(segmentsOf(text).map(({ word }) => word))]
    .filter((word) => isWholeWord(word) && !TOO_COMMON.test(word))
    .slice(0, MAX_SUGGESTIONS);
}

/** Cuts a text so that each of the words is a piece of its own. Where two begin together, the longer wins. */
export function cutAround(text: string, words: readonly string[]): string[] {
  if (words.length === 0) return [text];
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const anyWord = longestFirst.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  return text.split(new RegExp(`(${anyWord})`)).filter(Boolean);
}
