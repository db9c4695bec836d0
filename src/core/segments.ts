import { splitIntoRuns } from "./group.ts";

const segmenter = new Intl.Segmenter("ja", { granularity: "word" });
/** The segmenter cuts 抜いた into three. These pieces end a verb or adjective, and are no particles. */
const ENDING = /^(?:[いっんたてるれ]|っ[たて]|いた|てる)$/;
const INFLECTED = /^\p{Script=Han}\p{Script=Hiragana}*$/u;

/** The distinct words of a text, as a reader would cut it. */
export function wordsIn(text: string): string[] {
  const pieces = [...segmenter.segment(text)];
  const runs = splitIntoRuns(
    pieces,
    ({ segment }, { segment: previous }) =>
      ENDING.test(segment) && (INFLECTED.test(previous) || ENDING.test(previous)),
  );
  const words = runs
    .filter(([first]) => first?.isWordLike)
    .map((run) => run.map(({ segment }) => segment).join(""));
  return [...new Set(words)];
}
