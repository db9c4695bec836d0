import pLimit from "p-limit";
import { TOXIC_KINDS } from "../core/categories.ts";
import type { Extras } from "../core/extras.ts";
import { readScores, type Scores } from "../core/scores.ts";
import type { Output } from "../inference/reader.ts";
import type { Engine } from "./engine.ts";
import { excerptsOf, needsExcerpts } from "./excerpts.ts";

/** Small calls let a deadline use what has been read, and let other tabs have their turn. */
const TEXTS_PER_CALL: Record<Output, number> = { draft: 1024, scores: 384, extras: 384 };
/** One call is prepared while another runs. */
const CALLS_AT_ONCE = 2;
const WORST_OF = ["toxic", ...TOXIC_KINDS] as const;

/** What the engine has said so far of one list of comments, by text. */
export class Readings {
  readonly extras = new Map<string, Extras>();
  readonly #scores = new Map<string, { scores: Scores; isInDoubt?: boolean }>();
  readonly #excerpts = new Map<string, string[]>();
  readonly #engine: Engine;
  readonly #stopSignal: AbortSignal;
  readonly #onProgress: () => void;

  constructor(engine: Engine, stopSignal: AbortSignal, onProgress: () => void) {
    this.#engine = engine;
    this.#stopSignal = stopSignal;
    this.#onProgress = onProgress;
  }

  get isEmpty(): boolean {
    return this.#scores.size === 0;
  }

  /** Give the most urgent texts first. Ask for "scores" only after "draft". */
  async read(texts: readonly string[], output: Output): Promise<void> {
    await this.#readLacking(texts, output);
    if (output === "extras") return;
    const excerpts = texts.flatMap((text) => this.#excerptsOf(text));
    await this.#readLacking(excerpts, "draft");
    await this.#readLacking(excerpts, output);
  }

  /** A text is as toxic as the worst of its excerpts. */
  scoresOf(text: string): Scores | undefined {
    const scores = this.#scores.get(text)?.scores;
    const excerpts = this.#excerptsOf(text);
    if (!scores || excerpts.length === 0) return scores;
    const kinds = { ...scores.kinds };
    for (const excerpt of excerpts) {
      const found = this.#scores.get(excerpt)?.scores.kinds;
      for (const kind of WORST_OF) kinds[kind] = Math.max(kinds[kind], found?.[kind] ?? 0);
    }
    return { ...scores, kinds };
  }

  #excerptsOf(text: string): readonly string[] {
    const scores = this.#scores.get(text)?.scores;
    if (!scores || !needsExcerpts(text, scores)) return [];
    const excerpts = this.#excerpts.get(text) ?? excerptsOf(text);
    this.#excerpts.set(text, excerpts);
    return excerpts;
  }

  async #readLacking(texts: readonly string[], output: Output): Promise<void> {
    const lacks = {
      draft: (text: string) => !this.#scores.has(text),
      scores: (text: string) => this.#scores.get(text)?.isInDoubt,
      extras: (text: string) => !this.extras.has(text),
    }[output];
    const lacking = [...new Set(texts)].filter(lacks);
    const size = TEXTS_PER_CALL[output];
    const calls = Array.from({ length: Math.ceil(lacking.length / size) }, (_, call) =>
      lacking.slice(call * size, (call + 1) * size),
    );
    const queue = pLimit(CALLS_AT_ONCE);
    await queue.map(calls, (some) => this.#call(some, output)).finally(queue.clearQueue);
  }

  async #call(texts: string[], output: Output): Promise<void> {
    if (this.#stopSignal.aborted) return;
    const answers = await this.#engine.read(texts, [output]);
    answers.forEach(({ columns, isInDoubt, extras }, index) => {
      const text = texts[index] as string;
      if (columns) this.#scores.set(text, { scores: readScores(columns), isInDoubt });
      if (extras) this.extras.set(text, extras);
    });
    this.#onProgress();
  }
}
