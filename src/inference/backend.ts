import type { BackendChoice } from "../settings/schema.ts";
import type { Gpu } from "./gpu.ts";
import { agrees, isFaster } from "./gpu-trial.ts";
import type { Reading, Stage } from "./stage.ts";
import type { Tokenize } from "./tokenizer.ts";

/** Why WebGPU is not in use, where it was tried. */
export type GpuVerdict = "noAdapter" | "slower" | "mismatch" | "failed";

export interface BackendState {
  backend: "wasm" | "webgpu";
  gpu?: GpuVerdict;
}

export interface BackendParts {
  wasm: Stage;
  /** WASM again, for the trial, which must give way to real work. */
  trialWasm: Stage;
  tokenize: Tokenize;
  openGpu(acceptSoftware: boolean): Promise<Gpu | undefined>;
  onChange(state: BackendState): void;
}

/** Runs BERT on WASM until a GPU has proved itself, and again the moment that GPU fails. */
export class Backend {
  state: BackendState = { backend: "wasm" };
  readonly #parts: BackendParts;
  #gpu: Gpu | undefined;
  #choices = 0;

  constructor(parts: BackendParts) {
    this.#parts = parts;
  }

  async *bert<Item extends { ids: number[] }>(items: readonly Item[]): AsyncGenerator<Reading<Item>[]> {
    const unread = new Set(items);
    const gpu = this.#gpu;
    try {
      for await (const readings of gpu?.bert(items) ?? []) {
        for (const { item } of readings) unread.delete(item);
        yield readings;
      }
    } catch {
      if (gpu === this.#gpu) this.#use("failed");
    }
    if (unread.size > 0) yield* this.#parts.wasm([...unread]);
  }

  async choose(choice: BackendChoice): Promise<void> {
    const thisChoice = ++this.#choices;
    const outcome = choice === "wasm" ? undefined : await this.#tryGpu(choice === "webgpu");
    if (thisChoice === this.#choices) this.#use(outcome);
    else if (typeof outcome === "object") outcome.close();
  }

  async #tryGpu(isForced: boolean): Promise<Gpu | GpuVerdict> {
    const { openGpu, trialWasm, tokenize } = this.#parts;
    let gpu: Gpu | undefined;
    let verdict: GpuVerdict;
    try {
      gpu = await openGpu(isForced);
      if (!gpu) verdict = "noAdapter";
      else if (!(await agrees(gpu.bert, trialWasm, tokenize))) verdict = "mismatch";
      else if (!isForced && !(await isFaster(gpu.bert, trialWasm, tokenize))) verdict = "slower";
      else return gpu;
    } catch {
      verdict = "failed";
    }
    gpu?.close();
    return verdict;
  }

  #use(outcome: Gpu | GpuVerdict | undefined): void {
    this.#gpu?.close();
    this.#gpu = typeof outcome === "object" ? outcome : undefined;
    this.state = typeof outcome === "object" ? { backend: "webgpu" } : { backend: "wasm", gpu: outcome };
    this.#parts.onChange(this.state);
  }
}
