import type { ReadonlySignal } from "@preact/signals-core";
import type { Video } from "../core/comment.ts";
import type { Output, TextReading } from "../inference/reader.ts";
import type { Matchable, MatchesByIndex } from "../rules/matcher.ts";

/** The models and the viewer's rules. In the extension they are in workers, and on the command line at hand. */
export interface Engine {
  /** Answers in the order of `texts`, or with nothing if `stopped` fired while the call waited its turn. */
  read(texts: string[], outputs: Output[], stopped?: AbortSignal): Promise<TextReading[]>;
  match(comments: Matchable[], video: Video | undefined): Promise<MatchesByIndex>;
  /** Changes whenever the rules do. */
  rulesRevision?: ReadonlySignal<number>;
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
