import pLimit from "p-limit";
import { TOXIC_KINDS } from "../core/categories.ts";
import type { Comment } from "../core/comment.ts";
import type { Reading } from "../core/row.ts";
import { readScores } from "../core/scores.ts";
import type { Output } from "../inference/reader.ts";
import type { Engine } from "./engine.ts";
import type { Passages } from "./passages.ts";

/** Texts to a call. Small calls let a deadline use what has been read, and let other tabs have their turn. */
const TEXTS_PER_CALL: Record<Output, number> = { draft: 1024, scores: 384, extras: 384 };
/** One call is prepared while another runs. */
const CALLS_AT_ONCE = 2;
const WORST_OF = ["toxic", ...TOXIC_KINDS] as const;

/** What the engine has said so far of one list of comments, by text. */
export class Readings {
  readonly #engine: Engine;
  readonly #stopSignal: AbortSignal;
  readonly #onProgress: () => void;
  readonly #byText = new Map<string, Reading & { isInDoubt?: boolean }>();

  constructor(engine: Engine, stopSignal: AbortSignal, onProgress: () => void) {
    this.#engine = engine;
    this.#stopSignal = stopSignal;
    this.#onProgress = onProgress;
  }

  get isEmpty(): boolean {
    return this.#byText.size === 0;
  }

  /** Give distinct texts, the most urgent first. Ask for "scores" only after "draft". */
  async read(texts: readonly string[], output: Output): Promise<void> {
    const wanted = output === "scores" ? texts.filter((text) => this.#byText.get(text)?.isInDoubt) : texts;
    const size = TEXTS_PER_CALL[output];
    const calls = Array.from({ length: Math.ceil(wanted.length / size) }, (_, call) =>
      wanted.slice(call * size, (call + 1) * size),
    );
    const queue = pLimit(CALLS_AT_ONCE);
    await queue.map(calls, (some) => this.#call(some, output)).finally(queue.clearQueue);
  }

  /** A comment is as toxic as the worst of its excerpts. Its extras point into its text as it was written. */
  of({ comment, words, excerpts }: Passages<Comment>): Reading {
    const { extras } = this.#byText.get(comment.text) ?? {};
    const { scores } = this.#byText.get(words) ?? {};
    if (!scores || excerpts.length === 0) return { scores, extras };
    const kinds = { ...scores.kinds };
    for (const excerpt of excerpts) {
      const found = this.#byText.get(excerpt)?.scores?.kinds;
      for (const kind of WORST_OF) kinds[kind] = Math.max(kinds[kind], found?.[kind] ?? 0);
    }
    return { scores: { ...scores, kinds }, extras };
  }

  async #call(texts: string[], output: Output): Promise<void> {
    if (this.#stopSignal.aborted) return;
    const answers = await this.#engine.read(texts, [output]);
    answers.forEach(({ columns, isInDoubt, extras }, index) => {
      const text = texts[index] as string;
      const earlier = this.#byText.get(text);
      this.#byText.set(
        text,
        columns ? { ...earlier, scores: readScores(columns), isInDoubt } : { ...earlier, extras },
      );
    });
    this.#onProgress();
  }
}
