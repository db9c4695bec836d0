import { computed } from "@preact/signals-core";
import type { ModelName } from "../inference/reader.ts";
import type { EngineStatus, ModelSetup, PackedReading } from "../messages/engine.ts";
import { ModelHost } from "./model-host.ts";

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

  /** The worst of the workers'. Only the first may use the GPU. */
  readonly status = computed((): EngineStatus => {
    const all = this.#hosts.map(({ status }) => status.value);
    const having = (wanted: EngineStatus["state"]) => all.find(({ state }) => state === wanted);
    return having("failed") ?? having("loading") ?? (all[0] as EngineStatus);
  });

  setUp(setup: ModelSetup): void {
    for (const [nth, host] of this.#hosts.entries()) host.setUp(nth === 0 ? setup : { ...setup, backend: "wasm" });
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
