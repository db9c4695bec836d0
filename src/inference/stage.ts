import { COLUMNS } from "../core/scores.ts";
import { type Batching, planBatches } from "./batches.ts";
import type { Graph } from "./graph.ts";

export interface Reading<Item> {
  item: Item;
  row: Float32Array;
  doubt: number;
}

/** One layer of the stack on one back end. It yields a batch at a time, the most urgent first. */
export type Stage = <Item extends { ids: number[] }>(
  items: readonly Item[],
) => AsyncGenerator<Reading<Item>[]>;

export function toStage(graph: Graph, batching: Batching): Stage {
  return async function* (all) {
    for (const { items, width } of planBatches(all, batching)) {
      const { scores, doubt } = await graph(
        items.map(({ ids }) => ids),
        width,
      );
      yield items.map((item, i) => ({
        item,
        row: scores.slice(i * COLUMNS.length, (i + 1) * COLUMNS.length),
        doubt: doubt?.[i] ?? 0,
      }));
    }
  };
}

export async function readAll<Item extends { ids: number[] }>(
  stage: Stage,
  items: readonly Item[],
): Promise<Reading<Item>[]> {
  const readings: Reading<Item>[] = [];
  for await (const batch of stage(items)) readings.push(...batch);
  return readings;
}
