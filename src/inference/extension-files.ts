import type { ReadModelFile } from "./config.ts";

/** Where the build puts onnxruntime's WASM files and the model. Both ship inside the extension. */
export const RUNTIME_FOLDER = "ort/";
export const MODEL_FOLDER = "model/";

export function extensionUrl(path: string): string {
  return new URL(`/${path}`, self.location.href).href;
}

export async function readPackagedFile(folder: string, path: string): Promise<Uint8Array> {
  try {
    return await (await fetch(extensionUrl(folder + path))).bytes();
  } catch (cause) {
    throw new Error(`${path} is missing`, { cause });
  }
}

export const readPackagedModelFile: ReadModelFile = (path) => readPackagedFile(MODEL_FOLDER, path);
