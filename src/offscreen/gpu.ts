import pLimit from "p-limit";
import type { Gpu } from "../inference/backend.ts";
import { batched, GPU_BATCHING } from "../inference/batches.ts";
import type { Graph } from "../inference/graph.ts";
import type { GpuWorkerApi } from "./gpu-worker.ts";
import { SupervisedWorker } from "./supervised-worker.ts";

/** The first run compiles shaders, which takes seconds on a software adapter. */
const FIRST_RUN_LIMIT_MS = 60_000;
/** Every tab waits for a batch, so a real GPU that takes this long is given up. */
const RUN_LIMIT_MS = { hardware: 1500, software: 10_000 };

/** Undefined where there is no usable adapter. A software adapter counts only if `acceptSoftware`. */
export async function openGpu(acceptSoftware: boolean): Promise<Gpu | undefined> {
  // The Firefox build ships no WebGPU runtime.
  if (import.meta.env.MODE === "firefox") return undefined;
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter || (adapter.info.isFallbackAdapter && !acceptSoftware)) return undefined;

  const worker = new SupervisedWorker<GpuWorkerApi>(
    new Worker(new URL("./gpu-worker.ts", import.meta.url), { type: "module", name: "gpu" }),
  );
  // onnxruntime takes one run at a time.
  const queue = pLimit(1);
  let limitMs = FIRST_RUN_LIMIT_MS;
  const run: Graph = async (batch, width) => {
    const outputs = await queue(() => worker.call(limitMs, (api) => api.run(batch, width)));
    limitMs = RUN_LIMIT_MS[adapter.info.isFallbackAdapter ? "software" : "hardware"];
    return outputs;
  };
  return { bert: batched(run, GPU_BATCHING), close: () => worker.stop("the GPU is no longer used") };
}
