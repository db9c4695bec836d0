import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import * as ort from "onnxruntime-web";
import type { Platform } from "./graph.ts";

// At its usual budget V8 spends two seconds optimising onnxruntime's huge set-up functions, and the process waits
// for that before it exits. At this one it still optimises the kernels.
setFlagsFromString("--wasm-tiering-budget=1500000000");

/** More threads than this only wait on each other: the matrices are small. */
const MAX_THREADS = 4;
ort.env.wasm.numThreads = Math.min(availableParallelism(), MAX_THREADS);

// The same from src/inference and from dist/cli.
const MODEL_FOLDER = new URL(/* @vite-ignore */ "../../models/komefurui/", import.meta.url);

export const NODE_PLATFORM: Platform = {
  ort,
  read: (path) => readFile(new URL(path, MODEL_FOLDER)),
};
