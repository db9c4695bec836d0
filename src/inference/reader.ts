import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { Extras } from "../core/extras.ts";
import { decodeExtras } from "./extras.ts";
import type { Tensors } from "./graph.ts";
import type { Models } from "./models.ts";
import { inTurn } from "./turns.ts";

export type ModelName = "fast" | "bert" | "extras";

/** What one model says of a text. It depends on nothing but the text. */
export interface TextReading {
  /** The scores, in the order of `COLUMNS`. The fast layer's are followed by its clues for the context stage. */
  columns?: Float32Array;
  extras?: Extras;
}

/** Which comments BERT reads: none, those in doubt, or all. */
export type Depth = "fast" | "stack" | "bert";

/** About 5,000 comments of ordinary length. */
const CACHE = { maxSize: 250_000, sizeCalculation: (_: unknown, text: string) => text.length + 36 };

type Entry = { text: string; ids: number[] } & Partial<Record<ModelName, TextReading>>;

function columnsOf({ scores = new Float32Array(), clues = new Float32Array() }: Tensors): Float32Array {
  const columns = new Float32Array(scores.length + clues.length);
  columns.set(scores);
  columns.set(clues, scores.length);
  return columns;
}

/** Reads texts with every model. No model reads a text twice while it is in the cache. */
export class Reader {
  /** In light mode BERT says nothing, and so is never loaded. */
  skipsBert = false;
  readonly #models: Models;
  readonly #cache = new LRUCache<string, Entry>(CACHE);
  /** These are short. If they took turns they would all end together, and leave the models idle until the next came. */
  readonly #fastCalls = pLimit(1);

  constructor(models: Models) {
    this.#models = models;
  }

  get cachedCount(): number {
    return this.#cache.size;
  }

  /** For when the back end changes: its scores differ a little from the last one's. */
  forget(): void {
    this.#cache.clear();
  }

  async read(texts: readonly string[], model: ModelName): Promise<TextReading[]> {
    if (model === "bert" && this.skipsBert) return texts.map(() => ({}));
    return model === "fast" ? this.#fastCalls(() => this.#read(texts, model)) : this.#read(texts, model);
  }

  async #read(texts: readonly string[], model: ModelName): Promise<TextReading[]> {
    const entries = await inTurn(() => texts.map((text) => this.#entryOf(text)));
    const unread = entries.filter((entry) => !entry[model]);
    const results = await this.#models[model](unread.map(({ ids }) => ids));
    unread.forEach((entry, index) => {
      const tensors = results[index] as Tensors;
      entry[model] =
        model === "extras"
          ? { extras: decodeExtras(entry.text, tensors, this.#models.tokenizer) }
          : { columns: columnsOf(tensors) };
    });
    return entries.map((entry) => entry[model] as TextReading);
  }

  #entryOf(text: string): Entry {
    const known = this.#cache.get(text);
    if (known) return known;
    const entry = { text, ids: this.#models.tokenizer.split(text).ids };
    this.#cache.set(text, entry);
    return entry;
  }
}
