import type { ReadonlySignal } from "@preact/signals-core";
import type { ModelName } from "../inference/reader.ts";
import type { EngineStatus, ModelSetup } from "../messages/engine.ts";
import type { PackedShare } from "../messages/packed-readings.ts";
import { ModelHost } from "./model-host.ts";
import { sharesOf } from "./shares.ts";
import { lastTrial, rememberTrial } from "./trial-memory.ts";

/** On two cores, loading a second worker costs the first video more than it saves, so that video goes first. */
const SECOND_WORKER_DELAY_MS = 1000;

/**
 * Shares the texts between two model workers of one thread each. onnxruntime's own threads would leave the
 * tokenizer on one core, and they wait by spinning, which a playing video cannot afford. A third worker would
 * hold another copy of the models.
 */
export class ModelPool {
  readonly #first = new ModelHost();
  /** The first worker's. The second is given texts only while it is ready. */
  readonly status: ReadonlySignal<EngineStatus> = this.#first.status;
  #second: ModelHost | undefined;
  #secondStart: ReturnType<typeof setTimeout> | undefined;
  #setup: ModelSetup | undefined;
  /** False once a back end has been forced, since no race decided that. */
  #isAutomatic = true;

  constructor() {
    const cores = navigator.hardwareConcurrency;
    if (cores > 2) this.#startSecond();
    this.status.subscribe((status) => {
      if (status.state !== "ready") return;
      if (this.#isAutomatic) rememberTrial(status);
      if (cores === 2) this.#secondStart ??= setTimeout(() => this.#startSecond(), SECOND_WORKER_DELAY_MS);
    });
  }

  setUp(setup: ModelSetup): void {
    this.#setup = setup;
    if (setup.backend !== "auto") this.#isAutomatic = false;
    this.#first.setUp({ ...setup, lastTrial: lastTrial() });
    this.#second?.setUp({ ...setup, backend: "wasm" });
  }

  async countCachedTexts(): Promise<number> {
    return (await this.#first.countCachedTexts()) + ((await this.#second?.countCachedTexts()) ?? 0);
  }

  read(texts: string[], model: ModelName): Promise<PackedShare[]> {
    const hosts = this.#hostsFor(model);
    const readShare = async (indices: number[], nth: number): Promise<PackedShare> => {
      const share = indices.map((index) => texts[index] as string);
      return { indices, ...(await (hosts[nth] as ModelHost).read(share, model)) };
    };
    return Promise.all(sharesOf(texts, model, hosts.length).map(readShare));
  }

  #startSecond(): void {
    this.#second = new ModelHost();
    if (this.#setup) this.setUp(this.#setup);
  }

  #hostsFor(model: ModelName): ModelHost[] {
    this.#first.restartIfFailed();
    this.#second?.restartIfFailed();
    const status = this.status.value;
    const isOnGpu = model === "bert" && status.state === "ready" && status.backend === "webgpu";
    return this.#second?.status.value.state === "ready" && !isOnGpu
      ? [this.#first, this.#second]
      : [this.#first];
  }
}
