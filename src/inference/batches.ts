import { MAX_TOKENS } from "./config.ts";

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

export interface Batch<Item> {
  items: Item[];
  width: number;
}

/** Packs items into batches of one width, ordered by their most urgent (earliest) item. */
export function planBatches<Item extends { ids: number[] }>(
  items: readonly Item[],
  { widthOf, tokensPerBatch }: Batching,
): Batch<Item>[] {
  const batches: Batch<Item>[] = [];
  const open = new Map<number, Batch<Item>>();
  for (const item of items) {
    const width = widthOf(item.ids.length);
    let batch = open.get(width);
    if (!batch || batch.items.length * width >= tokensPerBatch) {
      batch = { items: [], width };
      open.set(width, batch);
      batches.push(batch);
    }
    batch.items.push(item);
  }
  return batches;
}
