import { signal } from "@preact/signals-core";
import { messageOf, NoAnswerError } from "../core/errors.ts";
import type { ModelName } from "../inference/reader.ts";
import type { EngineStatus, ModelSetup, StatusListener } from "../messages/engine.ts";
import type { PackedReadings } from "../messages/packed-readings.ts";
import type { ModelWorkerApi } from "./model-worker.ts";
import { SupervisedWorker } from "./supervised-worker.ts";

/** A worker that has work and finishes none for this long is stuck. Loading takes about a second. */
const SILENCE_LIMIT_MS = 15_000;
/** A model that failed is loaded afresh, in case memory was low. A busy chat must not ask for that without end. */
const RELOAD_AFTER_MS = 10_000;

/** Keeps the model worker running: starts it on demand, and replaces it when it fails. */
export class ModelHost {
  readonly status = signal<EngineStatus>({ state: "loading" });
  #setup: ModelSetup | undefined;
  #failedAt: number | undefined;
  #startedAt = 0;
  #startsSinceReady = 0;
  #worker = this.#start();

  setUp(setup: ModelSetup): void {
    if (setup.backend === this.#setup?.backend && setup.lightMode === this.#setup.lightMode) return;
    this.#setup = setup;
    this.#sendSetup();
  }

  restartIfFailed(): void {
    if (performance.now() - (this.#failedAt ?? Infinity) > RELOAD_AFTER_MS)
      this.#worker.stop("it had failed");
    if (this.#worker.stopped.aborted && this.#mayRestart()) {
      this.#worker = this.#start();
      this.#sendSetup();
    }
  }

  async read(texts: string[], model: ModelName): Promise<PackedReadings> {
    try {
      return await this.#worker.call(SILENCE_LIMIT_MS, (api) => api.read(texts, model));
    } catch (error) {
      if (!NoAnswerError.is(error)) this.#failedAt ??= performance.now();
      throw error;
    }
  }

  countCachedTexts(): Promise<number> {
    return this.#worker.call(SILENCE_LIMIT_MS, (api) => api.countCachedTexts());
  }

  /** A worker that dies while loading may do so every time, so from the second such death restarts are spaced out. */
  #mayRestart(): boolean {
    return this.#startsSinceReady < 2 || performance.now() - this.#startedAt > RELOAD_AFTER_MS;
  }

  #start(): SupervisedWorker<ModelWorkerApi> {
    this.#failedAt = undefined;
    this.#startedAt = performance.now();
    this.#startsSinceReady++;
    this.status.value = { state: "loading" };
    const listener: StatusListener = {
      setStatus: (status) => {
        this.status.value = status;
        if (status.state === "ready") this.#startsSinceReady = 0;
      },
    };
    const worker = new SupervisedWorker<ModelWorkerApi>(
      new Worker(new URL("./model-worker.ts", import.meta.url), { type: "module", name: "model" }),
      listener,
    );
    worker.stopped.addEventListener("abort", () => {
      this.status.value = { state: "failed", fault: { cause: "silent", detail: worker.stopped.reason } };
    });
    return worker;
  }

  #sendSetup(): void {
    const setup = this.#setup;
    if (!setup) return;
    this.#worker
      .call(SILENCE_LIMIT_MS, (api) => api.setUp(setup))
      .catch((error) => {
        if (NoAnswerError.is(error)) return;
        this.#failedAt ??= performance.now();
        this.status.value = { state: "failed", fault: { cause: "model", detail: messageOf(error) } };
      });
  }
}
