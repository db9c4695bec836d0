import type { Model } from "./batches.ts";
import type { Tokenizer } from "./tokenizer.ts";

const PROBES = [
  "草",
  "このカレーおいしそう",
  "うp主はもう黙って消えろ",
  "←嫌なら見るなよ",
  "こいつ最終回で裏切るんだよな",
  "この区間は特急と普通列車が同じホームで接続するから、乗り換えがとても楽で助かっている",
];

/**
 * Scores are compared as logits, since a kind can be hidden from a small probability. The GPU computes in
 * floats and WASM in int8, so they always differ a little. A wrong kernel differs by far more.
 */
const LOGIT_TOLERANCE = 0.3;
/** Nearer to 0 or 1 than this, a difference changes no verdict. */
const CERTAIN = 0.001;
/** About what one video sends to BERT. */
const TIMED_ROUNDS = 50;
/** WASM has two workers, of which one is timed, and a narrow win would not repay the GPU's memory. */
const REQUIRED_LEAD = 2.5;

function logit(score: number): number {
  const chance = Math.min(Math.max(score, CERTAIN), 1 - CERTAIN);
  return Math.log(chance / (1 - chance));
}

export async function agrees(gpu: Model, wasm: Model, { split }: Tokenizer): Promise<boolean> {
  const probes = PROBES.map((text) => split(text).ids);
  const logitsOf = async (model: Model) =>
    (await model(probes)).flatMap(({ scores = [] }) => Array.from(scores, logit));
  const [expected, actual] = [await logitsOf(wasm), await logitsOf(gpu)];
  return expected.every((value, at) => Math.abs(value - (actual[at] ?? Number.NaN)) <= LOGIT_TOLERANCE);
}

export async function isFaster(gpu: Model, wasm: Model, { split }: Tokenizer): Promise<boolean> {
  // Numbered, since equal texts would run only once.
  const texts = Array.from({ length: TIMED_ROUNDS }, (_, round) => PROBES.map((text) => text + round)).flat();
  const sequences = texts.map((text) => split(text).ids);
  const time = async (model: Model) => {
    const start = performance.now();
    await model(sequences);
    return performance.now() - start;
  };
  // The first pass allocates the GPU's buffers for this size.
  await time(gpu);
  return (await time(gpu)) * REQUIRED_LEAD < (await time(wasm));
}
