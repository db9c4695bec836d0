import type { Video } from "./comment.ts";
import { type Extras, spellingOf } from "./extras.ts";
import { fold } from "./normalise.ts";

const DECORATION = /[^\p{L}\p{N}]|ー/gu;
/** A drawn-out last vowel, or an honorific that the model took for part of the name. */
const TAIL = /(?<=..)(ちゃん|さん|くん|さま|様)?[ぁぃぅぇぉっー]*$/u;
/** A title is clipped to about four characters that keep pieces of it: リゼロ, このすば, ごちうさ. */
const LONGEST_ABBREVIATION = 4;

/** Only the letters and digits of a text, in one spelling. */
export function bare(text: string): string {
  return fold(text).replace(DECORATION, "");
}

/** Spelling variants share a key: ルナ, るなー and ﾙﾅぁぁ are one name. */
export function nameKey(spelling: string): string {
  return bare(spelling).replace(TAIL, "") || spelling;
}

/** The letters of a name with its long vowels, which tell シン from シーン. */
export function nameLetters(spelling: string): string {
  return fold(spelling)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(TAIL, "");
}

/** Makes a test for whether a text names a work that the video's title and tags do not. In doubt, no. */
export function otherWorkTest({ title, tags }: Video): (text: string, extras: Extras) => boolean {
  const labels = [title, ...tags].map(bare).filter((label) => label.length > 1);
  const isOwn = (key: string) => {
    const pieces = key.length <= LONGEST_ABBREVIATION ? [key.slice(0, 2), key.slice(-2)] : [key];
    return labels.some((label) => key.includes(label) || pieces.some((piece) => label.includes(piece)));
  };
  return (text, { names }) =>
    labels.length > 0 &&
    names.some((name) => name.type === "work" && !isOwn(nameKey(spellingOf(text, name))));
}
