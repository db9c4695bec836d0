import * as ort from "onnxruntime-web/wasm";
import { extensionUrl, RUNTIME_FOLDER, readPackagedModelFile } from "./extension-files.ts";
import type { Platform } from "./models.ts";

ort.env.wasm.wasmPaths = extensionUrl(RUNTIME_FOLDER);

export const EXTENSION_PLATFORM: Platform = {
  ort,
  read: readPackagedModelFile,
  // Threads need shared memory, which Firefox denies to extensions.
  cores: crossOriginIsolated ? navigator.hardwareConcurrency : 1,
};
