import type {
  EngineConfig,
  EngineEvent,
  EngineFault,
  EngineStatus,
  JobEvent,
  ModelRequest,
} from "../messages/engine.ts";
import { watchLifeline } from "./lifeline.ts";

/** A worker that has work and says nothing for this long is stuck. Loading takes about a second. */
const SILENCE_LIMIT_MS = 15_000;

/** Keeps the model worker running: starts it on demand, and replaces it when it fails. */
export class ModelHost {
  status: EngineStatus = { state: "loading" };
  readonly #onJob: (event: JobEvent) => void;
  readonly #onStatus: (status: EngineStatus) => void;
  readonly #jobs = new Set<string>();
  #config: EngineConfig | undefined;
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(onJob: (event: JobEvent) => void, onStatus: (status: EngineStatus) => void) {
    this.#onJob = onJob;
    this.#onStatus = onStatus;
  }

  send(request: ModelRequest): void {
    if (request.type === "configure") {
      const isSame =
        request.backend === this.#config?.backend && request.lightMode === this.#config.lightMode;
      if (isSame) return;
      this.#config = request;
    }
    if (request.type === "cancel" && !this.#jobs.delete(request.id)) return;
    if (request.type === "score" || request.type === "extras") this.#jobs.add(request.id);

    if (!this.#worker && request.type !== "configure") this.#start().postMessage(this.#config);
    (this.#worker ?? this.#start()).postMessage(request);
    this.#watchdog ??= this.#watch();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./model-worker.ts", import.meta.url), {
      type: "module",
      name: "model",
    });
    const onEnd = (detail: string) => worker === this.#worker && this.#abandon({ cause: "silent", detail });
    watchLifeline(worker, () => onEnd("the model's worker was stopped"));
    worker.onmessage = ({ data }: MessageEvent<EngineEvent>) => this.#receive(data);
    worker.onerror = ({ message }) => onEnd(message ?? "the model's worker did not start");
    this.#worker = worker;
    this.#setStatus({ state: "loading" });
    return worker;
  }

  #receive(event: EngineEvent): void {
    if (event.type === "status") this.#setStatus(event.status);
    else this.#onJob(event);
    if (event.type === "done" || event.type === "failed") this.#jobs.delete(event.id);

    clearTimeout(this.#watchdog);
    this.#watchdog = this.#watch();
    // A fresh worker gets the next job, in case the fault was a passing one such as low memory.
    if (this.status.state === "failed" && this.#jobs.size === 0) this.#abandon(this.status.fault);
  }

  #watch(): ReturnType<typeof setTimeout> | undefined {
    if (this.#jobs.size === 0) return undefined;
    return setTimeout(() => {
      this.#watchdog = undefined;
      if (this.#jobs.size > 0) this.#abandon({ cause: "silent", detail: "the model stopped answering" });
    }, SILENCE_LIMIT_MS);
  }

  #abandon(fault: EngineFault): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
    this.#setStatus({ state: "failed", fault });
    for (const id of this.#jobs) this.#onJob({ type: "failed", id, fault });
    this.#jobs.clear();
  }

  #setStatus(status: EngineStatus): void {
    this.status = status;
    this.#onStatus(status);
  }
}
