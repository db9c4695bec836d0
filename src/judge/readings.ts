import pLimit from "p-limit";
import { TOXIC_KINDS } from "../core/categories.ts";
import { mapWithPauses } from "../core/next-task.ts";
import { COLUMNS } from "../core/scores.ts";
import type { ModelName, TextReading } from "../inference/reader.ts";
import type { Engine } from "./engine.ts";
import { excerptsOf, needsExcerpts } from "./excerpts.ts";

/** Small calls let a deadline use what has been read, and let other tabs have their turn. */
const TEXTS_PER_CALL: Record<ModelName, number> = { fast: 1024, bert: 384, extras: 384 };
/** The engine has its next call while an answer is on its way. */
const CALLS_AT_ONCE = 3;
const TOXIC = COLUMNS.indexOf("toxic");
/** BERT reads the parts that the fast layer gives this toxic score. */
const SUSPECT = 0.05;
/** A part lacks the rest of its sentence, so it counts only from this toxic score. */
const SURE = 0.3;
const WORST_OF = [TOXIC, ...TOXIC_KINDS.map((kind) => COLUMNS.indexOf(kind))];

/** What the models are given for one comment. */
export interface Given {
  text: string;
  /** On a stacked comment: its own letters, which may be an insult by themselves. */
  ownText?: string;
}

/** What the engine has said so far of one list of comments, by text. */
export class Readings {
  readonly #read: Record<ModelName, Map<string, TextReading>> = {
    fast: new Map(),
    bert: new Map(),
    extras: new Map(),
  };
  readonly #excerpts = new Map<string, string[]>();
  readonly #engine: Pick<Engine, "read">;
  readonly #stopSignal: AbortSignal;
  readonly #onProgress: () => void;

  constructor(engine: Pick<Engine, "read">, stopSignal: AbortSignal, onProgress: () => void) {
    this.#engine = engine;
    this.#stopSignal = stopSignal;
    this.#onProgress = onProgress;
  }

  countOf(model: ModelName): number {
    return this.#read[model].size;
  }

  /** Give the most urgent first. BERT reads only after the fast layer. */
  async read(given: readonly Given[], model: ModelName): Promise<void> {
    const texts = given.map(({ text }) => text);
    if (model === "extras") return this.#readLacking(texts, model);
    // The fast layer's score for the whole says whether it has excerpts. They are sent for while later calls run.
    const readExcerpts = (some: string[]) =>
      this.#readLacking(
        some.flatMap((text) => this.#excerptsOf(text)),
        model,
      );
    if (model === "fast") await this.#readLacking(texts, model, readExcerpts);
    const withParts = await mapWithPauses(given, (one) => [one.text, ...this.#partsOf(one, model)]);
    await this.#readLacking(withParts.flat(), model);
  }

  extrasOf(text: string): TextReading["extras"] {
    return this.#read.extras.get(text)?.extras;
  }

  /** A text is as toxic as the worst of its parts. BERT's columns wait for all of them, and never change after. */
  columnsOf(given: Given, model: "fast" | "bert"): Float32Array | undefined {
    let worst = this.#read[model].get(given.text)?.columns;
    if (!worst) return undefined;
    for (const part of this.#partsOf(given, model)) {
      const found = this.#read[model].get(part)?.columns;
      if (!found && model === "bert") return undefined;
      if (!found || (found[TOXIC] ?? 0) < SURE) continue;
      worst = worst.slice();
      for (const column of WORST_OF) worst[column] = Math.max(worst[column] ?? 0, found[column] ?? 0);
    }
    return worst;
  }

  #fastToxicOf(text: string): number | undefined {
    return this.#read.fast.get(text)?.columns?.[TOXIC];
  }

  #partsOf({ text, ownText }: Given, model: "fast" | "bert"): readonly string[] {
    const parts = ownText ? [ownText, ...this.#excerptsOf(text)] : this.#excerptsOf(text);
    return model === "fast" ? parts : parts.filter((part) => (this.#fastToxicOf(part) ?? 0) >= SUSPECT);
  }

  #excerptsOf(text: string): readonly string[] {
    const known = this.#excerpts.get(text);
    if (known) return known;
    const toxic = this.#fastToxicOf(text);
    if (toxic === undefined) return [];
    const excerpts = needsExcerpts(text, toxic) ? excerptsOf(text) : [];
    this.#excerpts.set(text, excerpts);
    return excerpts;
  }

  async #readLacking(
    texts: readonly string[],
    model: ModelName,
    afterCall?: (texts: string[]) => Promise<void>,
  ): Promise<void> {
    const lacking = [...new Set(texts.filter((text) => !this.#read[model].has(text)))];
    const size = TEXTS_PER_CALL[model];
    const calls = Array.from({ length: Math.ceil(lacking.length / size) }, (_, call) =>
      lacking.slice(call * size, (call + 1) * size),
    );
    const queue = pLimit(CALLS_AT_ONCE);
    const call = async (some: string[]) => {
      await this.#call(some, model);
      await afterCall?.(some);
    };
    await queue.map(calls, call).finally(queue.clearQueue);
  }

  async #call(texts: string[], model: ModelName): Promise<void> {
    if (this.#stopSignal.aborted) return;
    const answers = await this.#engine.read(texts, model, this.#stopSignal);
    for (const [index, answer] of answers.entries()) this.#read[model].set(texts[index] as string, answer);
    this.#onProgress();
  }
}
