import { splitIntoRuns } from "./group.ts";

export const segmenter = new Intl.Segmenter("ja", { granularity: "word" });
/** The segmenter cuts 抜いた into three. These pieces end a verb or adjective, and are no particles. */
const ENDING = /^(?:[いっんたてるれ]|っ[たて]|いた|てる|えろ)$/;
const INFLECTED = /^\p{Script=Han}\p{Script=Hiragana}*$/u;

function isEnding(piece: string, previous: string): boolean {
  // ね is a particle after anything else.
  if (/^[死氏]ね/.test(previous + piece) && previous.length === 1) return true;
  return ENDING.test(piece) && (INFLECTED.test(previous) || ENDING.test(previous));
}

export interface Segment {
  word: string;
  /** Where it starts in the text. */
  index: number;
}

/** The words of a text, in order. Slang is in no dictionary, and can come out in scraps. */
export function segmentsOf(text: string): Segment[] {
  const runs = splitIntoRuns([...segmenter.segment(text)], (next, previous) =>
    isEnding(next.segment, previous.segment),
  );
  return runs.flatMap(([first, ...rest]) =>
    first?.isWordLike
      ? { word: first.segment + rest.map(({ segment }) => segment).join(""), index: first.index }
      : [],
  );
}
