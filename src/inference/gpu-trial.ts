import { readAll, type Stage } from "./stage.ts";
import type { Tokenize } from "./tokenizer.ts";

const PROBES = [
  "草",
  "このカレーおいしそう",
  "うp主はもう黙って消えろ",
  "←嫌なら見るなよ",
  "こいつ最終回で裏切るんだよな",
  "この区間は特急と普通列車が同じホームで接続するから、乗り換えがとても楽で助かっている",
];

/** The GPU computes in floats and WASM in int8. They differ by a few hundredths, and a wrong kernel by far more. */
const TOLERANCE = 0.15;
/** About what one video sends to BERT. */
const TIMED_ROUNDS = 50;
/** A narrow win would not repay the GPU's memory and its contest with the video. */
const REQUIRED_LEAD = 1.3;

function probes(tokenize: Tokenize): { ids: number[] }[] {
  return PROBES.map((text) => ({ ids: tokenize(text) }));
}

export async function agrees(gpu: Stage, wasm: Stage, tokenize: Tokenize): Promise<boolean> {
  const items = probes(tokenize);
  const expected = new Map((await readAll(wasm, items)).map(({ item, row }) => [item, row]));
  return (await readAll(gpu, items)).every(({ item, row }) =>
    expected.get(item)?.every((score, column) => Math.abs(score - (row[column] ?? Number.NaN)) <= TOLERANCE),
  );
}

export async function isFaster(gpu: Stage, wasm: Stage, tokenize: Tokenize): Promise<boolean> {
  const items = Array.from({ length: TIMED_ROUNDS }, () => probes(tokenize)).flat();
  const time = async (stage: Stage) => {
    const start = performance.now();
    await readAll(stage, items);
    return performance.now() - start;
  };
  // The first pass allocates the GPU's buffers for this size.
  await time(gpu);
  return (await time(gpu)) * REQUIRED_LEAD < (await time(wasm));
}
