// The stacking paper's second stage: docs/context.md says what it reads and how it is fitted.
import fitted from "../../models/komefurui/context.json" with { type: "json" };
import { FIRST_KIND_COLUMN, KIND_COLUMNS } from "../core/scores.ts";
import { forEachFeatures, logit } from "./features.ts";
import { shiftsOf, sigmoid } from "./network.ts";
import type { Scene } from "./scene.ts";

/**
 * Each comment's `KIND_COLUMNS`, given its neighbours, its poster's other comments and the title. On a broadcast
 * only the new comments get a row. Opinion and chatter have no labels in context, and pass through.
 */
export function* adjustInSteps(scene: Scene): Generator<void, Float32Array[]> {
  const first = scene.pastOnlyFrom ?? 0;
  const adjusted = scene.rows
    .slice(first)
    .map((row) => row.slice(FIRST_KIND_COLUMN, FIRST_KIND_COLUMN + KIND_COLUMNS.length));

  yield* forEachFeatures(scene, (index, features) => {
    const row = adjusted[index - first] as Float32Array;
    shiftsOf(fitted, features).forEach((shift, kind) => {
      row[1 + kind] = sigmoid(logit(row[1 + kind] as number) + shift);
    });
  });
  // A toxic comment is seldom of two toxic kinds, so their chances add up.
  for (const row of adjusted)
    row[0] = Math.min(1, (row[1] as number) + (row[2] as number) + (row[3] as number));
  return adjusted;
}
