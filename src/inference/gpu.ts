import { wrap } from "comlink";
import { GPU_BATCHING } from "./batches.ts";
import type { Graph } from "./graph.ts";
import { type Stage, toStage } from "./stage.ts";

/** The first run compiles shaders, which takes seconds on a software adapter. */
const FIRST_RUN_LIMIT_MS = 60_000;
/** Every tab waits for a batch, so a real GPU that takes this long is given up. */
const RUN_LIMIT_MS = { hardware: 1500, software: 10_000 };

export interface Gpu {
  bert: Stage;
  close(): void;
}

/** Undefined where there is no usable adapter. A software adapter counts only if `acceptSoftware`. */
export async function openGpu(acceptSoftware: boolean): Promise<Gpu | undefined> {
  // The Firefox build ships no WebGPU runtime.
  if (import.meta.env.MODE === "firefox") return undefined;
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter || (adapter.info.isFallbackAdapter && !acceptSoftware)) return undefined;

  const worker = new Worker(new URL("./gpu-worker.ts", import.meta.url), { type: "module", name: "gpu" });
  const run = wrap<Graph>(worker);
  let limitMs = FIRST_RUN_LIMIT_MS;
  const runInTime: Graph = (batch, width) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(reject, limitMs, new Error("the GPU stopped answering"));
      limitMs = RUN_LIMIT_MS[adapter.info.isFallbackAdapter ? "software" : "hardware"];
      run(batch, width)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  return { bert: toStage(runInTime, GPU_BATCHING), close: () => worker.terminate() };
}
