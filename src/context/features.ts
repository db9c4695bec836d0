// The context stage's inputs. The trainer runs this same code, through scripts/context-features.ts.
import { logit } from "../core/odds.ts";
import { COLUMNS } from "../core/scores.ts";
import type { Scene, SceneComment, Timeline } from "./scene.ts";
import { sumOthers, type Table } from "./sums.ts";
import { ECHO_MS, STEP, type Survey, surveyOf } from "./survey.ts";
import { type Wording, wordingOf } from "./wording.ts";

/** The first of the kinds that are labelled in context, which run from abuse to soapbox. */
export const ABUSE_COLUMN = COLUMNS.indexOf("abuse");
const KIND_COUNT = 8;
/** A row's columns after these are the fast layer's clues. */
const PROBABILITIES = COLUMNS.length;

/** A comment under all of these is left as it is. That spares half the work, and all plain reactions. */
const NEGLIGIBLE = [0.002, 0.002, 0.003, 0.02, 0.004, 0.008, 0.004, 0.004];
const REPLY_MARK = /^[←↑→↓>＞]/;

const BESIDE_MS = 4000;
const AROUND_MS = 20_000;

/** Of a table that counts each line in its first column, and then has its kinds. */
const WIDTH = 1 + KIND_COUNT;

/** Adds the next feature. */
type Put = (value: number) => void;
/** Puts the same number of features for every line. */
type Source = (line: number, put: Put) => void;

/** Takes a count into 0 to 1, so that no video is far larger or busier than those that were learnt from. */
function saturate(count: number, half: number): number {
  return count > 0 ? 1 - half / (count + half) : 0;
}

function ownText({ comments }: Timeline, rows: readonly Float32Array[]): Source {
  return (line, put) => {
    const row = rows[line] as Float32Array;
    const { text } = comments[line] as SceneComment;
    for (let column = 0; column < PROBABILITIES; column++) put(logit(row[column] as number));
    for (let column = PROBABILITIES; column < row.length; column++) put(row[column] as number);
    put(saturate(text.length, 15));
    put(Number(REPLY_MARK.test(text)));
  };
}

function reception({ comments }: Timeline): Source {
  return (line, put) => {
    const { nicoru, ngScore, commands } = comments[line] as SceneComment;
    put(saturate(nicoru, 3));
    put(saturate(-ngScore, 1000));
    put(Number(commands.includes("ue")));
    put(Number(commands.includes("shita")));
  };
}

/** Square roots let many mild scores count beside one plain one. */
function kindTable(rows: readonly Float32Array[]): Table {
  const values = new Float32Array(rows.length * WIDTH);
  rows.forEach((row, line) => {
    values[line * WIDTH] = 1;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      values[line * WIDTH + 1 + kind] = Math.sqrt(row[ABUSE_COLUMN + kind] as number);
    }
  });
  return { values, width: WIDTH };
}

function putMeans(sums: Float32Array, start: number, count: number, put: Put): void {
  for (let kind = 1; kind <= KIND_COUNT; kind++)
    put(saturate((sums[start + kind] as number) / (count + 1), 0.1));
}

/** How many comments are just before, just after and around a line, or by its poster, and of what kinds. */
function* company({ timeline, everyone, posters }: Survey, kinds: Table): Generator<void, Source> {
  const pools = [
    yield* sumOthers(timeline, everyone, kinds, { side: "before", fadeMs: BESIDE_MS }),
    yield* sumOthers(timeline, everyone, kinds, { side: "after", fadeMs: BESIDE_MS }),
    yield* sumOthers(timeline, everyone, kinds, { side: "both", fadeMs: AROUND_MS }),
    yield* sumOthers(timeline, posters, kinds, { side: "both", fadeMs: Infinity }),
  ];
  return (line, put) => {
    for (const sums of pools) {
      const count = sums[line * WIDTH] as number;
      put(saturate(count, 8));
      putMeans(sums, line * WIDTH, count, put);
    }
  };
}

/** Whether a line is part of a chorus, or of its poster's flood. */
function copies({ copies: { byAnyone, byPoster } }: Survey): Source {
  return (line, put) => {
    put(saturate((byAnyone[line] as number) - (byPoster[line] as number), 2));
    put(saturate(byPoster[line] as number, 2));
  };
}

/**
 * Who else uses a line's words. Words that crowd into one moment quote the show, words that run through
 * the video or its title are its own vocabulary, and a line that takes up a feud's words answers it.
 */
function* sharedWords(
  { timeline, wordings, words, firstWords, wordUses }: Survey,
  kinds: Table,
  title: string,
): Generator<void, Source> {
  const nearby = yield* sumOthers(timeline, words, kinds, { side: "both", fadeMs: ECHO_MS });
  const titlePairs = new Set(wordingOf(title).pairs);
  const echoes = new Float32Array(WIDTH);

  return (line, put) => {
    const { pairs } = wordings[line] as Wording;
    let [common, commonNearby, mostNearby, inTitle] = [0, 0, 0, 0];
    echoes.fill(0);
    for (let nth = 0; nth < pairs.length; nth++) {
      const member = (firstWords[line] as number) + nth;
      const [uses, usesNearby] = [wordUses[member] as number, nearby[member * WIDTH] as number];
      common += saturate(uses, 10);
      commonNearby += saturate(usesNearby, 2);
      mostNearby = Math.max(mostNearby, usesNearby);
      inTitle += Number(titlePairs.has(pairs[nth] as number));
      // Rare words say most.
      for (let column = 0; column < WIDTH; column++) {
        (echoes[column] as number) += (nearby[member * WIDTH + column] as number) / (uses + 2);
      }
    }
    for (const sum of [common, commonNearby, inTitle, echoes[0] as number]) put(sum / (pairs.length + 1));
    put(saturate(mostNearby, 4));
    putMeans(echoes, 0, pairs.length, put);
  };
}

function isNegligible(row: Float32Array): boolean {
  return NEGLIGIBLE.every((floor, kind) => (row[ABUSE_COLUMN + kind] as number) < floor);
}

/**
 * Calls `visit` for each comment that is to be adjusted. The next call reuses `features`. It yields between
 * its steps, so that a caller on the page's thread can pause. `surveyed` is the scene's survey, if it has been made.
 */
export function* forEachFeatures(
  scene: Scene,
  visit: (index: number, features: readonly number[]) => void,
  surveyed?: Survey,
): Generator<void> {
  const survey = surveyed ?? (yield* surveyOf(scene));
  const { timeline } = survey;
  const rows = timeline.indices.map((index) => scene.rows[index] as Float32Array);
  const kinds = kindTable(rows);
  const sources = [
    ownText(timeline, rows),
    reception(timeline),
    yield* company(survey, kinds),
    copies(survey),
    yield* sharedWords(survey, kinds, scene.title ?? ""),
  ];

  const features: number[] = [];
  let count = 0;
  const put = (value: number): void => {
    features[count++] = value;
  };
  for (const [line, index] of timeline.indices.entries()) {
    if (line % STEP === 0) yield;
    if (index < (scene.pastOnlyFrom ?? 0) || isNegligible(rows[line] as Float32Array)) continue;
    count = 0;
    for (const source of sources) source(line, put);
    visit(index, features);
  }
}
