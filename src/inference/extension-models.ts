import * as ort from "onnxruntime-web/wasm";
import { extensionUrl, RUNTIME_FOLDER, readPackagedFile, readPackagedModelFile } from "./extension-files.ts";
import { free } from "./free.ts";
import { loadModels, type Models } from "./models.ts";

ort.env.wasm.wasmPaths = extensionUrl(RUNTIME_FOLDER);
// The engine runs two workers instead.
ort.env.wasm.numThreads = 1;

export async function loadExtensionModels(): Promise<Models> {
  // If onnxruntime fetched this itself, the browser would keep two more copies until a full garbage collection.
  const binary = readPackagedFile(RUNTIME_FOLDER, "ort-wasm-simd-threaded.wasm");
  const withBinary = binary.then((bytes) => {
    ort.env.wasm.wasmBinary = bytes.buffer;
    return ort;
  });
  const models = await loadModels({ ort: withBinary, read: readPackagedModelFile });
  free([await binary]);
  return models;
}
