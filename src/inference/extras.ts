import { LRUCache } from "lru-cache";
import type { Tensor } from "onnxruntime-web";
import { type Extras, type ExtrasUpdate, VALUES, type Value } from "../core/extras.ts";
import { planBatches, WASM_BATCHING } from "./batches.ts";
import { MODEL_FILES } from "./config.ts";
import { toInputs } from "./graph.ts";
import { decodeNames, likeliest, TAGS_PER_TOKEN } from "./names.ts";
import type { Platform } from "./stack.ts";
import { loadSplitter } from "./tokenizer.ts";

/** Give distinct texts, the most urgent first. Work happens only while the caller asks for the next update. */
export type ReadExtras = (texts: readonly string[]) => AsyncGenerator<ExtrasUpdate>;

/** Texts are tokenized this many at a time, so a huge job keeps no other job waiting. */
const SLICE = 1024;
const CACHED_TEXTS = 20_000;

function readValues(row: Float32Array): Pick<Extras, "value" | "values"> {
  const values = Object.fromEntries(VALUES.map((value, column) => [value, row[column]]));
  return { value: likeliest(VALUES, (column) => row[column] ?? 0), values: values as Record<Value, number> };
}

/** Loads the model for names, values and reading level. Call it after `loadStack`, which sets the threads. */
export async function loadExtras({ ort, read }: Pick<Platform, "ort" | "read">): Promise<ReadExtras> {
  const [graph, { split, normalise }] = await Promise.all([read(MODEL_FILES.extras), loadSplitter(read)]);
  const session = await ort.InferenceSession.create(graph);
  const cache = new LRUCache<string, Extras>({ max: CACHED_TEXTS });

  return async function* (texts) {
    for (let start = 0; start < texts.length; start += SLICE) {
      const cached: ExtrasUpdate = { indices: [], extras: [] };
      const fresh = texts.slice(start, start + SLICE).flatMap((text, offset) => {
        const known = cache.get(text);
        if (!known) return { text, index: start + offset, ...split(text) };
        cached.indices.push(start + offset);
        cached.extras.push(known);
        return [];
      });
      if (cached.indices.length > 0) yield cached;

      for (const { items, width } of planBatches(fresh, WASM_BATCHING)) {
        const ids = items.map((item) => item.ids);
        const outputs = await session.run(toInputs(ort, session, ids, width));
        const rowOf = (output: string, row: number, size: number) =>
          ((outputs[output] as Tensor).data as Float32Array).subarray(row * size, (row + 1) * size);
        const extras = items.map(({ text, tokens }, row): Extras => {
          const result = {
            names: decodeNames(text, tokens, rowOf("names", row, width * TAGS_PER_TOKEN), normalise),
            ...readValues(rowOf("values", row, VALUES.length)),
            easy: rowOf("easy", row, 1)[0] ?? 0,
          };
          cache.set(text, result);
          return result;
        });
        yield { indices: items.map(({ index }) => index), extras };
      }
    }
  };
}
