// BERT on WebGPU. It has a worker of its own, so a hung driver stalls nothing and a lost trial frees its memory.
import * as ort from "onnxruntime-web/jspi";
import { extensionUrl, RUNTIME_FOLDER, readPackagedModelFile } from "../inference/extension-files.ts";
import { type Graph, loadGraph } from "../inference/graph.ts";
import { serveSupervisor } from "./supervised-worker.ts";

export interface GpuWorkerApi {
  run: Graph;
}

ort.env.wasm.wasmPaths = extensionUrl(RUNTIME_FOLDER);
ort.env.wasm.numThreads = 1;
ort.env.logLevel = "error";

const graph = loadGraph({ ort, read: readPackagedModelFile }, "bertForGpu");
let isLost = false;
void graph.then(async () => {
  await (await ort.env.webgpu.device).lost;
  isLost = true;
});

const run: Graph = async (batch, width) => {
  const output = await (await graph)(batch, width);
  // A lost device returns zeros instead of an error.
  if (isLost || output.scores?.every((score) => score === 0)) throw new Error("the GPU device was lost");
  return output;
};

serveSupervisor({ run } satisfies GpuWorkerApi);
