// Builders for the context stage's tests.
import fc from "fast-check";
import config from "../../models/komefurui/config.json" with { type: "json" };
import { adjustInSteps } from "./adjust.ts";
import type { Scene, SceneComment } from "./scene.ts";

const NAMES: string[] = Object.values(config.id2label);
const CLUES = (config.komefurui as { clues?: string[] }).clues ?? [];

/** A row that abstains, and is all but sure of nothing else. */
export function makeRow(values: Record<string, number> = {}): Float32Array {
  const given: Record<string, number> = { abstain: 0.99, ...values };
  return Float32Array.from([
    ...NAMES.map((name) => given[name] ?? 0.0001),
    ...CLUES.map((name) => given[name] ?? (name.startsWith("svm") ? -1 : 0)),
  ]);
}

export type Line = Partial<SceneComment> & { row: Float32Array };

/** Unless they say otherwise, lines are a second apart and by different posters. */
export function makeScene(lines: readonly Line[], rest: Partial<Scene> = {}): Scene {
  const comments = lines.map(({ row: _, ...fields }, at) => ({
    vposMs: at * 1000,
    text: "",
    userId: `user ${at}`,
    nicoru: 0,
    ngScore: 0,
    commands: [],
    ...fields,
  }));
  return { comments, rows: lines.map(({ row }) => row), ...rest };
}

const anyProbability = fc.oneof(fc.constantFrom(0, 0.0001, 1), fc.float({ min: 0, max: 1, noNaN: true }));

export const anyText = fc.oneof(fc.constantFrom("草", "うp主死ね", "←うp主"), fc.string({ unit: "binary" }));

/** Includes times, likes and NG scores that no site would send. */
export const anyLine: fc.Arbitrary<Line> = fc.record({
  vposMs: fc.oneof(fc.constant(0), fc.nat(20_000), fc.double()),
  text: anyText,
  userId: fc.constantFrom("", "a", "b", "c"),
  nicoru: fc.oneof(fc.nat(5), fc.double()),
  ngScore: fc.oneof(fc.integer({ min: -10_000, max: 0 }), fc.double()),
  commands: fc.subarray(["ue", "shita", "184"]),
  row: fc.dictionary(fc.constantFrom(...NAMES.slice(0, 20)), anyProbability).map(makeRow),
});

export function withoutPauses<Result>(steps: Generator<void, Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export function adjust(scene: Scene): Float32Array[] {
  return withoutPauses(adjustInSteps(scene));
}
