import { type Scene, type Timeline, toTimeline } from "./scene.ts";
import { Groups, sumOthers } from "./sums.ts";
import { type Wording, wordingOf } from "./wording.ts";

/** Copies and shared words count within about this time. */
export const ECHO_MS = 15_000;
/** Lines between two chances to pause. */
export const STEP = 500;

/** What the context stage knows of the comments without their scores. It can be made while the models read. */
export interface Survey {
  timeline: Timeline;
  wordings: Wording[];
  everyone: Groups<number>;
  posters: Groups<string | number>;
  /** For each line: the nearby copies of it, and those of them that are its poster's. */
  copies: { byAnyone: Float32Array; byPoster: Float32Array };
  /** Each line is a member once for each of its pairs of letters. */
  words: Groups<number>;
  /** For each line: its first member of `words`. */
  firstWords: number[];
  /** For each member of `words`: how many other lines use that word. */
  wordUses: Float32Array;
}

/** It yields between its steps, so that a caller on the page's thread can pause. */
export function* surveyOf(scene: Pick<Scene, "comments" | "pastOnlyFrom">): Generator<void, Survey> {
  const timeline = toTimeline(scene);
  const [everyone, words] = [new Groups<number>(), new Groups<number>()];
  const [texts, ownTexts] = [new Groups<string>(), new Groups<number>()];
  const posters = new Groups<string | number>();
  const wordings: Wording[] = [];
  const firstWords: number[] = [];
  const lineCount = timeline.comments.length;
  for (const [line, { text, userId }] of timeline.comments.entries()) {
    if (line % STEP === 0) yield;
    const wording = wordingOf(text);
    wordings.push(wording);
    everyone.add(line, 0);
    // An unknown poster is nobody else.
    const poster = posters.add(line, userId || line);
    ownTexts.add(line, texts.add(line, wording.key) * lineCount + poster);
    firstWords.push(words.lines.length);
    for (const pair of wording.pairs) words.add(line, pair);
  }

  const ones = { values: new Float32Array(lineCount).fill(1), width: 1 };
  const countOthers = <Key>(groups: Groups<Key>, fadeMs: number) =>
    sumOthers(timeline, groups, ones, { side: "both", fadeMs });
  const copies = {
    byAnyone: yield* countOthers(texts, ECHO_MS),
    byPoster: yield* countOthers(ownTexts, ECHO_MS),
  };
  const wordUses = yield* countOthers(words, Infinity);
  return { timeline, wordings, everyone, posters, copies, words, firstWords, wordUses };
}
