import { LRUCache } from "lru-cache";
import type { Extras } from "../core/extras.ts";
import { decodeExtras } from "./extras.ts";
import type { Tensors } from "./graph.ts";
import type { Models } from "./models.ts";
import { inTurn } from "./turns.ts";

/** "draft": the best scores to be had without running BERT. "scores": with BERT, where it is needed. */
export type Output = "draft" | "scores" | "extras";

/** The outputs that were asked for. They depend on nothing but the text. */
export interface TextReading {
  /** The scores, in the order of `COLUMNS`, and then the fast layer's clues for the context stage. */
  columns?: Float32Array;
  /** Asking for "scores" would have BERT read the text. */
  isInDoubt?: boolean;
  extras?: Extras;
}

/** Which texts BERT reads: none, those that the fast layer doubts, or all. */
export type Depth = "fast" | "stack" | "bert";

/** About 20,000 comments of ordinary length. */
const CACHE = { maxSize: 1_000_000, sizeCalculation: (_: unknown, text: string) => text.length + 36 };

interface Entry {
  text: string;
  ids: number[];
  fast?: Tensors;
  bert?: Tensors;
  extras?: Extras;
}

function columnsOf({ fast, bert }: Entry): Float32Array {
  const [scores = [], clues = []] = [(bert ?? fast)?.scores, fast?.clues];
  const columns = new Float32Array(scores.length + clues.length);
  columns.set(scores);
  columns.set(clues, scores.length);
  return columns;
}

/** Reads texts with every model. No model reads a text twice while it is in the cache. */
export class Reader {
  depth: Depth;
  readonly #models: Models;
  readonly #cache = new LRUCache<string, Entry>(CACHE);

  constructor(models: Models, depth: Depth = "stack") {
    this.#models = models;
    this.depth = depth;
  }

  /** For when the back end changes: its scores differ a little from the last one's. */
  forget(): void {
    this.#cache.clear();
  }

  async read(texts: readonly string[], outputs: readonly Output[]): Promise<TextReading[]> {
    const entries = await inTurn(() => texts.map((text) => this.#entryOf(text)));
    const run = async (name: "fast" | "bert" | "extras", wanted: Entry[]) => {
      const unread = wanted.filter((entry) => !entry[name]);
      const results = await this.#models[name](unread.map(({ ids }) => ids));
      return unread.map((entry, index) => [entry, results[index] as Tensors] as const);
    };
    const wantsScores = outputs.includes("draft") || outputs.includes("scores");
    const wantsExtras = outputs.includes("extras");

    for (const [entry, tensors] of await run("fast", wantsScores ? entries : [])) entry.fast = tensors;
    const doubtful = outputs.includes("scores") ? entries.filter(this.#isInDoubt) : [];
    for (const [entry, tensors] of await run("bert", doubtful)) entry.bert = tensors;
    for (const [entry, tensors] of await run("extras", wantsExtras ? entries : [])) {
      entry.extras = decodeExtras(entry.text, tensors, this.#models.tokenizer);
    }

    return entries.map((entry) => ({
      ...(wantsScores && { columns: columnsOf(entry), isInDoubt: this.#isInDoubt(entry) }),
      ...(wantsExtras && { extras: entry.extras }),
    }));
  }

  #entryOf(text: string): Entry {
    const known = this.#cache.get(text);
    if (known) return known;
    const entry = { text, ids: this.#models.tokenizer.split(text).ids };
    this.#cache.set(text, entry);
    return entry;
  }

  readonly #isInDoubt = ({ fast, bert }: Entry): boolean =>
    !bert && (this.depth === "bert" || (this.depth === "stack" && (fast?.doubt?.[0] ?? 0) >= 1));
}
