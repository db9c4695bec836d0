import type { Model } from "./batches.ts";
import { agrees, isFaster } from "./gpu-trial.ts";
import type { Tokenizer } from "./tokenizer.ts";

export type BackendChoice = "auto" | "wasm" | "webgpu";

export interface Gpu {
  bert: Model;
  close(): void;
}

/** Why WebGPU is not in use, where it was tried. */
export type GpuRejection = "noAdapter" | "slower" | "mismatch" | "failed";

/** What an earlier trial found on this device. */
export type TrialResult = "faster" | "slower" | "mismatch";

export interface BackendState {
  backend: "wasm" | "webgpu";
  gpu?: GpuRejection;
}

export interface BackendParts {
  wasm: Model;
  tokenizer: Tokenizer;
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

  readonly bert: Model = async (sequences) => {
    const gpu = this.#gpu;
    try {
      if (gpu) return await gpu.bert(sequences);
    } catch {
      if (gpu === this.#gpu) this.#use("failed");
    }
    return this.#parts.wasm(sequences);
  };

  async choose(choice: BackendChoice, lastTrial?: TrialResult): Promise<void> {
    const thisChoice = ++this.#choices;
    const outcome = choice === "wasm" ? undefined : await this.#tryGpu(choice === "webgpu", lastTrial);
    if (thisChoice === this.#choices) this.#use(outcome);
    else if (typeof outcome === "object") outcome.close();
  }

  async #tryGpu(isForced: boolean, lastTrial?: TrialResult): Promise<Gpu | GpuRejection> {
    if (!isForced && lastTrial && lastTrial !== "faster") return lastTrial;
    const { openGpu, wasm, tokenizer } = this.#parts;
    let gpu: Gpu | undefined;
    let rejection: GpuRejection;
    try {
      gpu = await openGpu(isForced);
      if (!gpu) rejection = "noAdapter";
      else if (!(await agrees(gpu.bert, wasm, tokenizer))) rejection = "mismatch";
      else if (!isForced && !lastTrial && !(await isFaster(gpu.bert, wasm, tokenizer))) rejection = "slower";
      else return gpu;
    } catch {
      rejection = "failed";
    }
    gpu?.close();
    return rejection;
  }

  #use(outcome: Gpu | GpuRejection | undefined): void {
    this.#gpu?.close();
    this.#gpu = typeof outcome === "object" ? outcome : undefined;
    this.state = typeof outcome === "object" ? { backend: "webgpu" } : { backend: "wasm", gpu: outcome };
    this.#parts.onChange(this.state);
  }
}
