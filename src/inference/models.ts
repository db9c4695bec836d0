import type * as Ort from "onnxruntime-web";
import { type Batching, batched, FAST_BATCHING, type Model, WASM_BATCHING } from "./batches.ts";
import type { ReadModelFile } from "./config.ts";
import { type Graph, loadGraph } from "./graph.ts";
import { loadTokenizer, type Tokenizer } from "./tokenizer.ts";
import { inTurn } from "./turns.ts";

/** More threads than this only wait on each other: the matrices are small. */
const MAX_THREADS = 4;

export interface Platform {
  ort: typeof Ort;
  read: ReadModelFile;
  cores: number;
}

export interface Models {
  tokenizer: Tokenizer;
  fast: Model;
  bert: Model;
  extras: Model;
}

/**
 * Loads the models on WASM, in Node too: native onnxruntime rounds differently, and the command line
 * must agree with the extension. BERT and the extras model load when they are first given a text.
 */
export async function loadModels({ ort, read, cores }: Platform): Promise<Models> {
  ort.env.wasm.numThreads = Math.min(cores, MAX_THREADS);
  const toModel = (load: () => Promise<Graph>, batching: Batching): Model => {
    let graph: Promise<Graph> | undefined;
    const run: Graph = async (batch, width) => {
      graph ??= load();
      return (await graph)(batch, width);
    };
    return batched((batch, width) => inTurn(() => run(batch, width)), batching);
  };
  const [fast, tokenizer] = await Promise.all([loadGraph(ort, read, "fast"), loadTokenizer(read)]);
  return {
    tokenizer,
    fast: toModel(async () => fast, FAST_BATCHING),
    bert: toModel(() => loadGraph(ort, read, "bert"), WASM_BATCHING),
    extras: toModel(() => loadGraph(ort, read, "extras"), WASM_BATCHING),
  };
}
