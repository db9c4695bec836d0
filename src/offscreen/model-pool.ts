import { computed } from "@preact/signals-core";
import type { ModelName } from "../inference/reader.ts";
import type { EngineStatus, ModelSetup, PackedReading } from "../messages/engine.ts";
import { ModelHost } from "./model-host.ts";
import { lastTrial, rememberTrial } from "./trial-memory.ts";

/** Each more would hold its own copy of the models. */
const MOST_WORKERS = 2;

/**
 * Shares the texts among model workers of one thread each. onnxruntime's own threads would leave the tokenizer
 * on one core, and they wait by spinning, which a playing video cannot afford.
 */
export class ModelPool {
  readonly #hosts = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS) },
    () => new ModelHost(),
  );

  /** False once a back end has been forced, since no race decided that. */
  #isAutomatic = true;

  /** The worst of the workers'. Only the first may use the GPU. */
  readonly status = computed((): EngineStatus => {
    const all = this.#hosts.map(({ status }) => status.value);
    const having = (wanted: EngineStatus["state"]) => all.find(({ state }) => state === wanted);
    return having("failed") ?? having("loading") ?? (all[0] as EngineStatus);
  });

  constructor() {
    this.status.subscribe((status) => this.#isAutomatic && status.state === "ready" && rememberTrial(status));
  }

  setUp(setup: ModelSetup): void {
    if (setup.backend !== "auto") this.#isAutomatic = false;
    const [first, ...others] = this.#hosts;
    first?.setUp({ ...setup, lastTrial: lastTrial() });
    for (const host of others) host.setUp({ ...setup, backend: "wasm" });
  }

  async countCachedTexts(): Promise<number> {
    const counts = await Promise.all(this.#hosts.map((host) => host.countCachedTexts()));
    return counts.reduce((sum, count) => sum + count);
  }

  async read(texts: string[], model: ModelName): Promise<PackedReading[]> {
    const status = this.#hosts[0]?.status.value;
    const isOnGpu = model === "bert" && status?.state === "ready" && status.backend === "webgpu";
    // A text always goes to the same worker, whose cache has it.
    const workerOf = ({ length }: string) => (isOnGpu ? 0 : length % this.#hosts.length);
    const answers = await Promise.all(
      this.#hosts.map(async (host, nth) => {
        const share = texts.filter((text) => workerOf(text) === nth);
        return (await host.read(share, model)).values();
      }),
    );
    return texts.map((text) => answers[workerOf(text)]?.next().value as PackedReading);
  }
}
