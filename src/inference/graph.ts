import type * as Ort from "onnxruntime-web";
import { MODEL_FILES, type ReadModelFile } from "./config.ts";

export interface GraphOutput {
  /** One row of `COLUMNS` for each text. */
  scores: Float32Array;
  /** From the fast layer only: 1 or more where BERT should have the last word. */
  doubt?: Float32Array;
}

/** Runs token sequences of at most `width` tokens, padding the shorter ones. */
export type Graph = (batch: readonly number[][], width: number) => Promise<GraphOutput>;

export function toInputs(
  ort: typeof Ort,
  session: Ort.InferenceSession,
  batch: readonly number[][],
  width: number,
): Ort.InferenceSession.FeedsType {
  const ids = new BigInt64Array(batch.length * width);
  const mask = new BigInt64Array(ids.length);
  batch.forEach((tokens, row) => {
    ids.set(tokens.map(BigInt), row * width);
    mask.fill(1n, row * width, row * width + tokens.length);
  });
  const tensor = (name: string) => new ort.Tensor(name === "input_ids" ? ids : mask, [batch.length, width]);
  return Object.fromEntries(session.inputNames.map((name) => [name, tensor(name)]));
}

function toGraph(ort: typeof Ort, session: Ort.InferenceSession): Graph {
  const outputNames = session.outputNames.filter((name) => name !== "logits");
  return async (batch, width) => {
    const { scores, doubt } = await session.run(toInputs(ort, session, batch, width), outputNames);
    return { scores: scores?.data as Float32Array, doubt: doubt?.data as Float32Array | undefined };
  };
}

export async function loadFastGraph(ort: typeof Ort, read: ReadModelFile): Promise<Graph> {
  return toGraph(ort, await ort.InferenceSession.create(await read(MODEL_FILES.fast)));
}

export async function loadBertGraph(
  ort: typeof Ort,
  read: ReadModelFile,
  backend: "wasm" | "webgpu",
): Promise<Graph> {
  const [graph, weights] = await Promise.all([
    read(backend === "wasm" ? MODEL_FILES.bert : MODEL_FILES.bertForGpu),
    read(MODEL_FILES.bertWeights),
  ]);
  const session = await ort.InferenceSession.create(graph, {
    executionProviders: [backend],
    externalData: [{ path: MODEL_FILES.bertWeights.replace("onnx/", ""), data: weights }],
  });
  return toGraph(ort, session);
}
