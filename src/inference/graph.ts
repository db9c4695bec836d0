import type * as Ort from "onnxruntime-web";
import { MODEL_FILES, type ReadModelFile } from "./config.ts";
import { free } from "./free.ts";

/** A graph's outputs, by name. */
export type Tensors = Record<string, Float32Array>;

/** Runs token sequences of at most `width` tokens, padding the shorter ones. */
export type Graph = (batch: readonly number[][], width: number) => Promise<Tensors>;

export interface Platform {
  /** The model's files are read while this is on its way. */
  ort: typeof Ort | Promise<typeof Ort>;
  read: ReadModelFile;
}

export async function loadGraph(
  { ort: runtime, read }: Platform,
  name: "fast" | "bert" | "bertForGpu" | "extras",
): Promise<Graph> {
  const weightsFiles = name === "bert" || name === "bertForGpu" ? [MODEL_FILES.bertWeights] : [];
  const [ort, graph, externalData] = await Promise.all([
    runtime,
    read(MODEL_FILES[name]),
    Promise.all(
      weightsFiles.map(async (file) => ({ path: file.replace("onnx/", ""), data: await read(file) })),
    ),
  ]);
  // The graphs for WASM are written as they should run, so optimising them would only slow their loading.
  const options: Ort.InferenceSession.SessionOptions =
    name === "bertForGpu"
      ? { executionProviders: ["webgpu"] }
      : { executionProviders: ["wasm"], graphOptimizationLevel: "disabled" };
  const session = await ort.InferenceSession.create(graph, { ...options, externalData });
  free([graph, ...externalData.map(({ data }) => data)]);
  const outputNames = session.outputNames.filter((output) => output !== "logits");

  return async (batch, width) => {
    const ids = new BigInt64Array(batch.length * width);
    const mask = new BigInt64Array(ids.length);
    batch.forEach((tokens, row) => {
      let at = row * width;
      for (const token of tokens) {
        ids[at] = BigInt(token);
        mask[at++] = 1n;
      }
    });
    const tensor = (input: string) =>
      new ort.Tensor(input === "input_ids" ? ids : mask, [batch.length, width]);
    const inputs = Object.fromEntries(session.inputNames.map((input) => [input, tensor(input)]));
    const outputs = await session.run(inputs, outputNames);
    return Object.fromEntries(outputNames.map((output) => [output, outputs[output]?.data as Float32Array]));
  };
}
