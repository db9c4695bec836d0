import { type Batching, batched, FAST_BATCHING, type Model, WASM_BATCHING } from "./batches.ts";
import { type Graph, loadGraph, type Platform } from "./graph.ts";
import { loadTokenizer, type Tokenizer } from "./tokenizer.ts";
import { inTurn } from "./turns.ts";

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
export async function loadModels(platform: Platform): Promise<Models> {
  const toModel = (load: () => Promise<Graph>, batching: Batching): Model => {
    let graph: Promise<Graph> | undefined;
    const run: Graph = async (batch, width) => {
      graph ??= load();
      return (await graph)(batch, width);
    };
    return batched((batch, width) => inTurn(() => run(batch, width)), batching);
  };
  const [fast, tokenizer] = await Promise.all([loadGraph(platform, "fast"), loadTokenizer(platform.read)]);
  return {
    tokenizer,
    fast: toModel(async () => fast, FAST_BATCHING),
    bert: toModel(() => loadGraph(platform, "bert"), WASM_BATCHING),
    extras: toModel(() => loadGraph(platform, "extras"), WASM_BATCHING),
  };
}
