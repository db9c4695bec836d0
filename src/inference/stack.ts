import type * as Ort from "onnxruntime-web";
import { FAST_BATCHING, WASM_BATCHING } from "./batches.ts";
import type { ReadModelFile } from "./config.ts";
import { loadBertGraph, loadFastGraph } from "./graph.ts";
import type { Stack } from "./scorer.ts";
import { toStage } from "./stage.ts";
import { loadTokenizer } from "./tokenizer.ts";

/** More threads than this only wait on each other: the matrices are small. */
const MAX_THREADS = 4;

export interface Platform {
  ort: typeof Ort;
  read: ReadModelFile;
  cores: number;
}

/**
 * Loads the stack on WASM, in Node too: native onnxruntime rounds differently, and the command line
 * must agree with the extension. BERT loads when it is first asked for.
 */
export async function loadStack({ ort, read, cores }: Platform): Promise<Stack> {
  ort.env.wasm.numThreads = Math.min(cores, MAX_THREADS);
  const [fast, tokenize] = await Promise.all([loadFastGraph(ort, read), loadTokenizer(read)]);
  let bert: ReturnType<typeof loadBertGraph> | undefined;
  return {
    tokenize,
    fast: toStage(fast, FAST_BATCHING),
    async *bert(items) {
      bert ??= loadBertGraph(ort, read, "wasm");
      yield* toStage(await bert, WASM_BATCHING)(items);
    },
  };
}
