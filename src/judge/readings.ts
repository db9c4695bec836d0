import pLimit from "p-limit";
import { TOXIC_KINDS } from "../core/categories.ts";
import type { Extras } from "../core/extras.ts";
import { COLUMNS } from "../core/scores.ts";
import type { Output } from "../inference/reader.ts";
import type { Engine } from "./engine.ts";
import { excerptsOf, needsExcerpts } from "./excerpts.ts";

/** Small calls let a deadline use what has been read, and let other tabs have their turn. */
const TEXTS_PER_CALL: Record<Output, number> = { draft: 1024, scores: 384, extras: 384 };
/** One call is prepared while another runs. */
const CALLS_AT_ONCE = 2;
const TOXIC = COLUMNS.indexOf("toxic");
/** A part lacks the rest of its sentence, so it counts only from this toxic score. */
const SURE = 0.3;
const WORST_OF = [TOXIC, ...TOXIC_KINDS.map((kind) => COLUMNS.indexOf(kind))];

/** What the engine has said so far of one list of comments, by text. */
export class Readings {
  readonly extras = new Map<string, Extras>();
  /** Counts up with every answer that holds scores. */
  scoresRevision = 0;
  readonly #scores = new Map<string, { columns: Float32Array; isInDoubt?: boolean }>();
  readonly #excerpts = new Map<string, string[]>();
  readonly #engine: Pick<Engine, "read">;
  readonly #stopSignal: AbortSignal;
  readonly #onProgress: () => void;

  constructor(engine: Pick<Engine, "read">, stopSignal: AbortSignal, onProgress: () => void) {
    this.#engine = engine;
    this.#stopSignal = stopSignal;
    this.#onProgress = onProgress;
  }

  /** Give the most urgent texts first. Ask for "scores" only after "draft". */
  async read(texts: readonly string[], output: Output): Promise<void> {
    const distinct = new Set(texts);
    await this.#readLacking(distinct, output);
    if (output === "extras") return;
    const excerpts = new Set([...distinct].flatMap((text) => this.#excerptsOf(text)));
    await this.#readLacking(excerpts, "draft");
    if (output === "scores") await this.#readLacking(excerpts, output);
  }

  /** A text is as toxic as the worst of its excerpts, and of the comment's `ownWords` if it is stacked. */
  columnsOf(text: string, ownWords?: string): Float32Array | undefined {
    const whole = this.#scores.get(text)?.columns;
    const parts = ownWords ? [ownWords, ...this.#excerptsOf(text)] : this.#excerptsOf(text);
    if (!whole || parts.length === 0) return whole;
    const worst = whole.slice();
    for (const part of parts) {
      const found = this.#scores.get(part)?.columns;
      if (!found || (found[TOXIC] ?? 0) < SURE) continue;
      for (const column of WORST_OF) worst[column] = Math.max(worst[column] ?? 0, found[column] ?? 0);
    }
    return worst;
  }

  #excerptsOf(text: string): readonly string[] {
    const toxic = this.#scores.get(text)?.columns[TOXIC];
    if (toxic === undefined || !needsExcerpts(text, toxic)) return [];
    const excerpts = this.#excerpts.get(text) ?? excerptsOf(text);
    this.#excerpts.set(text, excerpts);
    return excerpts;
  }

  async #readLacking(texts: ReadonlySet<string>, output: Output): Promise<void> {
    const lacks = {
      draft: (text: string) => !this.#scores.has(text),
      scores: (text: string) => this.#scores.get(text)?.isInDoubt,
      extras: (text: string) => !this.extras.has(text),
    }[output];
    const lacking = [...texts].filter(lacks);
    const size = TEXTS_PER_CALL[output];
    const calls = Array.from({ length: Math.ceil(lacking.length / size) }, (_, call) =>
      lacking.slice(call * size, (call + 1) * size),
    );
    const queue = pLimit(CALLS_AT_ONCE);
    await queue.map(calls, (some) => this.#call(some, output)).finally(queue.clearQueue);
  }

  async #call(texts: string[], output: Output): Promise<void> {
    if (this.#stopSignal.aborted) return;
    const answers = await this.#engine.read(texts, [output], this.#stopSignal);
    answers.forEach(({ columns, isInDoubt, extras }, index) => {
      const text = texts[index] as string;
      if (columns) this.#scores.set(text, { columns, isInDoubt });
      if (extras) this.extras.set(text, extras);
    });
    if (output !== "extras") this.scoresRevision++;
    this.#onProgress();
  }
}
