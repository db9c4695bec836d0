import * as ort from "onnxruntime-web/wasm";
import { extensionUrl, RUNTIME_FOLDER, readPackagedFile, readPackagedModelFile } from "./extension-files.ts";
import { free } from "./free.ts";
import { loadModels, type Models } from "./models.ts";

/** Loads the models on one thread. The engine runs two workers instead of more threads. */
export async function loadExtensionModels(): Promise<Models> {
  // If onnxruntime fetched this itself, the browser would keep two more copies until a full garbage collection.
  const runtime = await readPackagedFile(RUNTIME_FOLDER, "ort-wasm-simd-threaded.wasm");
  ort.env.wasm.wasmBinary = runtime;
  ort.env.wasm.wasmPaths = extensionUrl(RUNTIME_FOLDER);
  const models = await loadModels({ ort, read: readPackagedModelFile, cores: 1 });
  free([runtime]);
  return models;
}
