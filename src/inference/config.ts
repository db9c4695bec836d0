import config from "../../models/komefurui/config.json" with { type: "json" };
import extras from "../../models/komefurui/extras.json" with { type: "json" };
import type { Kind, Sort } from "../core/categories.ts";
import type { LevelThresholds } from "../core/extras.ts";
import type { Thresholds } from "../core/scores.ts";

export const MODEL_VERSION: string = config.komefurui.version;
export const MAX_TOKENS: number = config.komefurui.max_tokens;
const { thresholds, sort_thresholds, rough_sorts } = config.komefurui;
/** Strictness moves those of the kinds only. */
export const THRESHOLDS: Thresholds = {
  lenient: { ...thresholds.lenient, ...sort_thresholds },
  normal: { ...thresholds.normal, ...sort_thresholds },
  strict: { ...thresholds.strict, ...sort_thresholds },
};
/** Sorts of which the model finds few, or is often wrong about. */
export const ROUGH_SORTS: readonly string[] = rough_sorts;
/** For each kind and sort: the draft score from which it is in doubt, and the weights of `blend`. */
export const BLENDS: Record<Kind | Sort, { from: number; weights: number[] }> = config.komefurui.blends;
export const LEVEL_THRESHOLDS: LevelThresholds = extras.reading_thresholds;

/** One text is read no further than this. The site's own form stops at 75 characters. */
export const MAX_TEXT_LENGTH = 1024;

export const MODEL_FILES = {
  tokenizer: "tokenizer.json",
  fast: "onnx/fast.onnx",
  bert: "onnx/model_quantized.onnx",
  bertForGpu: "onnx/model_webgpu.onnx",
  /** Both BERT graphs read their weights from this one file. */
  bertWeights: "onnx/model_quantized.onnx_data",
  /** Names, values and reading level. It loads only when one of them is asked for. */
  extras: "onnx/extras.onnx",
} as const;

/** Reads a file of the model folder: from the extension in a browser, from disk on the command line. */
export type ReadModelFile = (path: string) => Promise<Uint8Array>;
