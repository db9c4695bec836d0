import { clock } from "../core/clock.ts";
import { inPlaybackOrder } from "../core/comment.ts";
import { groupBy } from "../core/group.ts";
import type { Row } from "../core/row.ts";
import { toJson } from "./escapes.ts";

/** One line for each hidden comment: time, reason and text, separated by tabs. */
export function explain(rows: readonly Row[]): string[] {
  return inPlaybackOrder(rows.filter(({ verdict }) => verdict.hidden)).map(
    ({ comment, verdict }) => `${clock(comment.vposMs)}\t${verdict.reason}\t${toJson(comment.text)}`,
  );
}

export function summarise(rows: readonly Row[]): string {
  const hidden = rows.map(({ verdict }) => verdict).filter(({ hidden }) => hidden);
  const reasons = [...groupBy(hidden, ({ reason }) => reason)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([reason, { length }]) => `${reason} ${length}`);
  const kept = `${rows.length - hidden.length} of ${rows.length} comments kept`;
  return reasons.length > 0 ? `${kept} (hidden: ${reasons.join(", ")})` : kept;
}
