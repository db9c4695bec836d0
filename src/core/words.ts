import { undisguise } from "./normalise.ts";

/** Greek and Cyrillic are left out: on this site they are eyes and mouths. */
const LETTERS = "ぁ-ゖァ-ヺーｦ-ﾝ\\p{Script=Han}a-zａ-ｚ";
const NOT_LETTERS = new RegExp(`[^${LETTERS}]`, "giu");
/** A single mark stays, as it may be a comma or the mask in ガ○ジ. */
const STROKES = new RegExp(`[^${LETTERS}\\d]{2,}`, "giu");
const BLANKS = /[\s\p{Default_Ignorable_Code_Point}]/gu;
/** Half-width kana are letters in ｼﾈ, but in a picture they are strokes. */
const HALF_WIDTH_KANA = /[ｦ-ﾝ]/g;
/** Fewer marks than this are punctuation or a face, which the model knows. */
const MANY_MARKS = 8;

export function lettersOf(text: string): string {
  return text.replace(NOT_LETTERS, "");
}

export function isMostlySymbols(text: string): boolean {
  return lettersOf(text.replace(HALF_WIDTH_KANA, "")).length * 2 <= text.replace(BLANKS, "").length;
}

/** A text less its strokes. A line break stands where they were. */
export function readableWords(text: string): string {
  return undisguise(text).replace(STROKES, "\n").trim();
}

/** Whether the marks around a text's words could distract the model from them. */
export function isBuriedInMarks(text: string): boolean {
  if (text.length <= MANY_MARKS) return false;
  const letters = lettersOf(text).length;
  return letters > 1 && text.length - letters >= Math.max(MANY_MARKS, letters);
}
