import { fold } from "../core/normalise.ts";

const NOT_LETTERS = /[^\p{L}\p{N}]+/gu;
/** Only the start of a text is compared, which bounds the work for each comment. */
const COMPARED_LENGTH = 48;

/** How a text is worded, for comparing it with others. */
export interface Wording {
  /** The same for copies that differ only in width, case, kana or marks. */
  key: string;
  /** Its distinct pairs of adjacent letters, which stand in for words. */
  pairs: number[];
}

export function wordingOf(text: string): Wording {
  const start = text.slice(0, COMPARED_LENGTH);
  const letters = fold(start).replace(NOT_LETTERS, "");
  const pairs: number[] = [];
  for (let at = 1; at < Math.min(letters.length, COMPARED_LENGTH); at++) {
    // Thirty bits stay a small integer, which a Map finds fastest.
    const pair = ((letters.charCodeAt(at - 1) << 15) ^ letters.charCodeAt(at)) & 0x3fffffff;
    if (!pairs.includes(pair)) pairs.push(pair);
  }
  return { key: letters || start, pairs };
}
