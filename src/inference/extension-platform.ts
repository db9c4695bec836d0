import * as ort from "onnxruntime-web/wasm";
import { extensionUrl, RUNTIME_FOLDER, readPackagedModelFile } from "./extension-files.ts";
import type { Platform } from "./models.ts";

ort.env.wasm.wasmPaths = extensionUrl(RUNTIME_FOLDER);

export const EXTENSION_PLATFORM: Platform = {
  ort,
  read: readPackagedModelFile,
  // The engine runs several workers instead.
  cores: 1,
};
