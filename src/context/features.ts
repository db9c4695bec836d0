// The context stage's inputs. The trainer runs this same code, through scripts/context-features.ts.
import { logit } from "../core/odds.ts";
import { COLUMNS } from "../core/scores.ts";
import { type Scene, type SceneComment, type Timeline, toTimeline } from "./scene.ts";
import { Groups, sumOthers, type Table } from "./sums.ts";
import { type Wording, wordingOf } from "./wording.ts";

/** The first of the kinds that are labelled in context, which run from abuse to soapbox. */
export const ABUSE_COLUMN = COLUMNS.indexOf("abuse");
const KIND_COUNT = 8;
/** A row's columns after these are the fast layer's clues. */
const PROBABILITIES = COLUMNS.length;

/** A comment under all of these is left as it is. That spares half the work, and all plain reactions. */
const NEGLIGIBLE = [0.002, 0.002, 0.003, 0.02, 0.004, 0.008, 0.004, 0.004];
const REPLY_MARK = /^[←↑→↓>＞]/;

/** Comments between two chances to pause. */
const STEP = 500;

const BESIDE_MS = 4000;
const ECHO_MS = 15_000;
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

function ownText({ comments, rows }: Timeline): Source {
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
function kindTable({ rows }: Timeline): Table {
  const values = new Float32Array(rows.length * WIDTH);
  rows.forEach((row, line) => {
    values[line * WIDTH] = 1;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      values[line * WIDTH + 1 + kind] = Math.sqrt(row[ABUSE_COLUMN + kind] as number);
    }
  });
  return { values, width: WIDTH };
}

function countTable({ rows }: Timeline): Table {
  return { values: new Float32Array(rows.length).fill(1), width: 1 };
}

/** An unknown poster is nobody else. */
function posterOf({ comments }: Timeline, line: number): string | number {
  return comments[line]?.userId || line;
}

function groupLines<Key>({ comments }: Timeline, keyOf: (line: number) => Key): Groups<Key> {
  const groups = new Groups<Key>();
  for (let line = 0; line < comments.length; line++) groups.add(line, keyOf(line));
  return groups;
}

function putMeans(sums: Float32Array, start: number, count: number, put: Put): void {
  for (let kind = 1; kind <= KIND_COUNT; kind++)
    put(saturate((sums[start + kind] as number) / (count + 1), 0.1));
}

/** How many comments are just before, just after and around a line, or by its poster, and of what kinds. */
function* company(timeline: Timeline, kinds: Table): Generator<void, Source> {
  const everyone = groupLines(timeline, () => 0);
  const posters = groupLines(timeline, (line) => posterOf(timeline, line));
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
function* copies(timeline: Timeline, wordings: Wording[], ones: Table): Generator<void, Source> {
  const texts = groupLines(timeline, (line) => wordings[line]?.key);
  const own = groupLines(timeline, (line) => `${texts.numbers[line]} ${posterOf(timeline, line)}`);
  const byAnyone = yield* sumOthers(timeline, texts, ones, { side: "both", fadeMs: ECHO_MS });
  const byPoster = yield* sumOthers(timeline, own, ones, { side: "both", fadeMs: ECHO_MS });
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
  timeline: Timeline,
  wordings: Wording[],
  kinds: Table,
  ones: Table,
  title: string,
): Generator<void, Source> {
  const words = new Groups<number>();
  const starts = wordings.map(({ pairs }, line) => {
    for (const pair of pairs) words.add(line, pair);
    return words.lines.length - pairs.length;
  });
  const anywhere = yield* sumOthers(timeline, words, ones, { side: "both", fadeMs: Infinity });
  const nearby = yield* sumOthers(timeline, words, kinds, { side: "both", fadeMs: ECHO_MS });
  const titlePairs = new Set(wordingOf(title).pairs);
  const echoes = new Float32Array(WIDTH);

  return (line, put) => {
    const { pairs } = wordings[line] as Wording;
    let [common, commonNearby, mostNearby, inTitle] = [0, 0, 0, 0];
    echoes.fill(0);
    for (let nth = 0; nth < pairs.length; nth++) {
      const member = (starts[line] as number) + nth;
      const [uses, usesNearby] = [anywhere[member] as number, nearby[member * WIDTH] as number];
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
 * its steps, so that a caller on the page's thread can pause.
 */
export function* forEachFeatures(
  scene: Scene,
  visit: (index: number, features: readonly number[]) => void,
): Generator<void> {
  const timeline = toTimeline(scene);
  const [kinds, ones] = [kindTable(timeline), countTable(timeline)];
  const wordings: Wording[] = [];
  for (const { text } of timeline.comments) if (wordings.push(wordingOf(text)) % STEP === 0) yield;
  const sources = [
    ownText(timeline),
    reception(timeline),
    yield* company(timeline, kinds),
    yield* copies(timeline, wordings, ones),
    yield* sharedWords(timeline, wordings, kinds, ones, scene.title ?? ""),
  ];

  const features: number[] = [];
  let count = 0;
  const put = (value: number): void => {
    features[count++] = value;
  };
  for (const [line, index] of timeline.indices.entries()) {
    if (line % STEP === 0) yield;
    if (index < (scene.pastOnlyFrom ?? 0) || isNegligible(timeline.rows[line] as Float32Array)) continue;
    count = 0;
    for (const source of sources) source(line, put);
    visit(index, features);
  }
}
