import { clock } from "../core/clock.ts";
import { inPlaybackOrder } from "../core/comment.ts";
import { groupBy } from "../core/group.ts";
import type { Row } from "../core/row.ts";

/** Comment text must not be able to move the cursor or reorder the line in a terminal. */
function quote(text: string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escapeUnit);
}

/** One line for each hidden comment: time, reason and text, separated by tabs. */
export function explain(rows: readonly Row[]): string[] {
  return inPlaybackOrder(rows.filter(({ verdict }) => verdict.hidden)).map(
    ({ comment, verdict }) => `${clock(comment.vposMs)}\t${verdict.reason}\t${quote(comment.text)}`,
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
