// BERT on WebGPU. It has a worker of its own, so a hung driver stalls nothing and a lost trial frees its memory.
import { expose } from "comlink";
import * as ort from "onnxruntime-web/jspi";
import { extensionUrl, RUNTIME_FOLDER, readPackagedModelFile } from "./extension-files.ts";
import { type Graph, loadBertGraph } from "./graph.ts";

ort.env.wasm.wasmPaths = extensionUrl(RUNTIME_FOLDER);
ort.env.wasm.numThreads = 1;
ort.env.logLevel = "error";

const graph = loadBertGraph(ort, readPackagedModelFile, "webgpu");
let isLost = false;
void graph.then(async () => {
  await (await ort.env.webgpu.device).lost;
  isLost = true;
});

const run: Graph = async (batch, width) => {
  const output = await (await graph)(batch, width);
  // A lost device returns zeros instead of an error.
  if (isLost || output.scores.every((score) => score === 0)) throw new Error("the GPU device was lost");
  return output;
};

expose(run);
