import { groupBy } from "../core/group.ts";
import { MAX_TOKENS } from "./config.ts";
import type { Graph, Tensors } from "./graph.ts";

/** Gives each token sequence its own part of a graph's outputs, in the same order. */
export type Model = (sequences: readonly number[][]) => Promise<Tensors[]>;

/** How a back end likes its input. A text's width depends on that text alone, and so do its scores. */
export interface Batching {
  widthOf(tokenCount: number): number;
  tokensPerBatch: number;
}

/** Int8 rounding turns the float noise of padding into different scores, so nothing is padded. */
export const WASM_BATCHING: Batching = { widthOf: (count) => count, tokensPerBatch: 384 };

export const FAST_BATCHING: Batching = { widthOf: (count) => count, tokensPerBatch: 2048 };

/** A GPU pays for each run rather than for each token, and computes in floats. */
export const GPU_BATCHING: Batching = {
  widthOf: (count) => (count <= 16 ? 16 : MAX_TOKENS),
  tokensPerBatch: 4096,
};

function rowOf(outputs: Tensors, row: number, rows: number): Tensors {
  const own: Tensors = {};
  for (const name in outputs) {
    const all = outputs[name] as Float32Array;
    own[name] = all.subarray((row * all.length) / rows, ((row + 1) * all.length) / rows);
  }
  return own;
}

/** Runs a graph in batches of one width. Equal sequences run once. */
export function batched(graph: Graph, { widthOf, tokensPerBatch }: Batching): Model {
  return async (sequences) => {
    const keys = sequences.map((ids) => String.fromCodePoint(...ids));
    const distinct = new Map(keys.map((key, index) => [key, sequences[index] as number[]]));
    const results = new Map<string, Tensors>();
    for (const [width, group] of groupBy(distinct, ([, ids]) => widthOf(ids.length))) {
      const size = Math.ceil(tokensPerBatch / width);
      for (let start = 0; start < group.length; start += size) {
        const batch = group.slice(start, start + size);
        const ids = batch.map(([, sequence]) => sequence);
        const outputs = await graph(ids, width);
        for (const [row, [key]] of batch.entries()) results.set(key, rowOf(outputs, row, batch.length));
      }
    }
    return keys.map((key) => results.get(key) as Tensors);
  };
}
