import type { ReadonlySignal } from "@preact/signals-core";
import type { Video } from "../core/comment.ts";
import type { Depth, ModelName, TextReading } from "../inference/reader.ts";
import type { Matchable, MatchesByIndex } from "../rules/matcher.ts";

/** The models and the viewer's rules. In the extension they are in workers, and on the command line at hand. */
export interface Engine {
  /** Answers in the order of `texts`. There is no answer if `stopped` fired while the call waited its turn. */
  read(texts: string[], model: ModelName, stopped?: AbortSignal): Promise<TextReading[]>;
  match(comments: Matchable[], video: Video | undefined): Promise<MatchesByIndex>;
  /** "stack" unless it says otherwise. */
  depth?: Depth;
  /** Changes whenever the rules do. */
  rulesRevision?: ReadonlySignal<number>;
  /** Whether a rule that has matched before is still there and switched on. */
  isInForce?: (ruleId: string) => boolean;
}

/** Why comments were not judged in full. */
export interface Fault {
  /**
   * "model", "extras" and "rules" name the part that failed. "silent": the engine gave no answer.
   * "late": the deadline came first.
   */
  cause: "model" | "extras" | "rules" | "silent" | "late";
  detail?: string;
}
