// The stacking paper's second stage: docs/context.md says what it reads and how it is fitted.
import fitted from "../../models/komefurui/context.json" with { type: "json" };
import { logit, sigmoid } from "../core/odds.ts";
import { COLUMNS } from "../core/scores.ts";
import { ABUSE_COLUMN, forEachFeatures } from "./features.ts";
import { shiftsOf } from "./network.ts";
import type { Scene } from "./scene.ts";
import type { Survey } from "./survey.ts";

/**
 * Each comment's `COLUMNS`, given its neighbours, its poster's other comments and the title. On a broadcast
 * only the new comments get a row. The columns that have no labels in context pass through.
 */
export function* adjustInSteps(scene: Scene, surveyed?: Survey): Generator<void, Float32Array[]> {
  const first = scene.pastOnlyFrom ?? 0;
  const adjusted = scene.rows.slice(first).map((row) => row.subarray(0, COLUMNS.length));
  const adjust = (index: number, features: readonly number[]): void => {
    const row = (adjusted[index - first] as Float32Array).slice();
    shiftsOf(fitted, features).forEach((shift, kind) => {
      row[ABUSE_COLUMN + kind] = sigmoid(logit(row[ABUSE_COLUMN + kind] as number) + shift);
    });
    adjusted[index - first] = row;
  };
  yield* forEachFeatures(scene, adjust, surveyed);
  return adjusted;
}
