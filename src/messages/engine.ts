import type { Video } from "../core/comment.ts";
import type { BackendChoice, BackendState, TrialResult } from "../inference/backend.ts";
import type { ModelName } from "../inference/reader.ts";
import type { Fault } from "../judge/engine.ts";
import type { Matchable, MatchesByIndex } from "../rules/matcher.ts";
import type { PackedShare } from "./packed-readings.ts";

/** Between a tab or options page and the offscreen document, which hosts the models and the rules. */
export const ENGINE_PORT = "engine";

export interface ModelSetup {
  backend: BackendChoice;
  lightMode: boolean;
  lastTrial?: TrialResult;
}

export interface EngineSetup extends ModelSetup {
  enabled: boolean;
  /** As JSON, so that an unchanged list is cheap to recognise. */
  rules: string;
}

export type EngineStatus =
  { state: "loading" } | ({ state: "ready" } & BackendState) | { state: "failed"; fault: Fault };

export interface EngineApi {
  /** Has the engine fetch the stored settings and rules. Call it first, and again when they have changed. */
  reloadSetup(): Promise<{ hasRules: boolean }>;
  read(texts: string[], model: ModelName): Promise<PackedShare[]>;
  /** For the benchmark, which must start from none. */
  countCachedTexts(): Promise<number>;
  match(comments: Matchable[], video: Video | undefined): Promise<MatchesByIndex>;
}

export interface StatusListener {
  setStatus(status: EngineStatus): void;
}
