import * as v from "valibot";
import type { Video } from "../core/comment.ts";
import type { ExtrasUpdate } from "../core/extras.ts";
import type { BackendState } from "../inference/backend.ts";
import type { Matchable } from "../rules/matcher.ts";
import type { Matches } from "../rules/rule.ts";
import { BACKEND_CHOICES } from "../settings/schema.ts";

/** Between a tab or options page and the offscreen document, which hosts the model and the rules. */
export const ENGINE_PORT = "engine";

const id = v.string();

const Configure = v.object({
  type: v.literal("configure"),
  backend: v.picklist(BACKEND_CHOICES),
  lightMode: v.boolean(),
});
const Score = v.object({ type: v.literal("score"), id, texts: v.array(v.string()) });
const ReadExtras = v.object({ type: v.literal("extras"), id, texts: v.array(v.string()) });
const Cancel = v.object({ type: v.literal("cancel"), id });
const SetRules = v.object({ type: v.literal("rules"), json: v.string() });
const Match = v.object({
  type: v.literal("match"),
  id,
  // Only the rules worker looks inside these, and a fault there fails this one job.
  comments: v.custom<Matchable[]>(Array.isArray),
  video: v.optional(v.custom<Video>((value) => typeof value === "object")),
});

export const EngineRequest = v.variant("type", [Configure, Score, ReadExtras, Cancel, SetRules, Match]);
export type EngineRequest = v.InferOutput<typeof EngineRequest>;
export type EngineConfig = v.InferOutput<typeof Configure>;
export type ModelRequest = v.InferOutput<typeof Configure | typeof Score | typeof ReadExtras | typeof Cancel>;
export type MatchRequest = v.InferOutput<typeof Match>;

export interface EngineFault {
  /** "model": its files are missing or corrupt, or it threw. "silent": it stopped answering. */
  cause: "model" | "silent" | "rules" | "extras";
  detail: string;
}

export type EngineStatus =
  { state: "loading" } | ({ state: "ready" } & BackendState) | { state: "failed"; fault: EngineFault };

export type JobEvent =
  /** Ports carry JSON only, so the float table travels as base64. */
  | { type: "scores"; id: string; indices: number[]; table: string }
  | ({ type: "extras"; id: string } & ExtrasUpdate)
  | { type: "matches"; id: string; matches: Matches }
  | { type: "done"; id: string }
  | { type: "failed"; id: string; fault: EngineFault };

export type EngineEvent = JobEvent | { type: "status"; status: EngineStatus };

export function encodeTable(table: Float32Array): string {
  return new Uint8Array(table.buffer).toBase64();
}

export function decodeTable(base64: string): Float32Array {
  return new Float32Array(Uint8Array.fromBase64(base64).buffer);
}
