import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import * as ort from "onnxruntime-web";
import type { Platform } from "./models.ts";

// The same from src/inference and from dist/cli.
const MODEL_FOLDER = new URL(/* @vite-ignore */ "../../models/komefurui/", import.meta.url);

export const NODE_PLATFORM: Platform = {
  ort,
  read: (path) => readFile(new URL(path, MODEL_FOLDER)),
  cores: availableParallelism(),
};
