import { LRUCache } from "lru-cache";
import { COLUMNS } from "../core/scores.ts";
import { type Reading, readAll, type Stage } from "./stage.ts";
import type { Tokenize } from "./tokenizer.ts";

export interface Stack {
  tokenize: Tokenize;
  fast: Stage;
  /** Waits while BERT loads. */
  bert: Stage;
}

/** Scores for some of a job's texts. A later update for the same text replaces an earlier one. */
export interface ScoreUpdate {
  indices: number[];
  /** One row of `COLUMNS` for each index. */
  table: Float32Array;
}

/** "fast" never asks BERT, "stack" asks it about the doubtful texts, and "bert" about all of them. */
export type Depth = "fast" | "stack" | "bert";

/** The texts of a job that normalise to the same tokens. */
interface Sequence {
  ids: number[];
  indices: number[];
}

/** The fast layer reports after this many texts, so a huge job keeps no other job waiting. */
const FAST_SLICE = 1024;
const CACHED_TEXTS = 20_000;
const LONGEST_CACHED_TEXT = 100;

function toUpdate(rows: readonly (readonly [index: number, row: Float32Array])[]): ScoreUpdate {
  const table = new Float32Array(rows.length * COLUMNS.length);
  for (const [position, [, row]] of rows.entries()) table.set(row, position * COLUMNS.length);
  return { indices: rows.map(([index]) => index), table };
}

function rowsOf(readings: readonly Reading<Sequence>[]): [number, Float32Array][] {
  return readings.flatMap(({ item, row }) =>
    item.indices.map((index): [number, Float32Array] => [index, row]),
  );
}

/** Runs the stack: the fast layer reads every text, then BERT rereads the doubtful ones. */
export class Scorer {
  /** Final scores only. It lives and dies with this stack, so it never outlasts a model version. */
  readonly #cache = new LRUCache<string, Float32Array>({ max: CACHED_TEXTS });
  readonly #stack: Stack;

  constructor(stack: Stack) {
    this.#stack = stack;
  }

  /** For when the back end changes: its scores differ a little from the last one's. */
  forget(): void {
    this.#cache.clear();
  }

  /** Give the most urgent texts first. Work happens only while the caller asks for the next update. */
  async *score(texts: readonly string[], depth: Depth = "stack"): AsyncGenerator<ScoreUpdate> {
    const cache = depth === "stack" ? this.#cache : undefined;
    const remember = (readings: readonly Reading<Sequence>[]): void => {
      for (const [index, row] of rowsOf(readings)) {
        const text = texts[index] as string;
        if (text.length <= LONGEST_CACHED_TEXT) cache?.set(text, row);
      }
    };
    const isDoubtful = ({ doubt }: Reading<Sequence>) =>
      depth === "bert" || (depth === "stack" && doubt >= 1);
    const doubtful = new Map<string, Sequence>();

    for (let start = 0; start < texts.length; start += FAST_SLICE) {
      const cached: [number, Float32Array][] = [];
      const fresh = new Map<string, Sequence>();
      texts.slice(start, start + FAST_SLICE).forEach((text, offset) => {
        const row = cache?.get(text);
        if (row) cached.push([start + offset, row]);
        else merge(fresh, { ids: this.#stack.tokenize(text), indices: [start + offset] });
      });

      const readings = await readAll(this.#stack.fast, [...fresh.values()]);
      remember(readings.filter((reading) => !isDoubtful(reading)));
      const update = toUpdate([...cached, ...rowsOf(readings)]);
      const byUrgency = readings.filter(isDoubtful).sort((a, b) => firstIndex(a.item) - firstIndex(b.item));
      for (const { item } of byUrgency) merge(doubtful, item);
      yield update;
    }

    if (doubtful.size === 0) return;
    for await (const readings of this.#stack.bert([...doubtful.values()])) {
      remember(readings);
      yield toUpdate(rowsOf(readings));
    }
  }
}

function firstIndex({ indices }: Sequence): number {
  return indices[0] ?? 0;
}

function merge(sequences: Map<string, Sequence>, sequence: Sequence): void {
  const key = sequence.ids.join();
  const twin = sequences.get(key);
  if (twin) twin.indices.push(...sequence.indices);
  else sequences.set(key, sequence);
}
