import { clock } from "../core/clock.ts";
import { type Comment, inPlaybackOrder } from "../core/comment.ts";
import { groupBy } from "../core/group.ts";
import type { Verdict } from "../core/verdict.ts";

/** Comment text must not be able to move the cursor or reorder the line in a terminal. */
function quote(text: string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escapeUnit);
}

/** One line for each hidden comment: time, reason and text, separated by tabs. */
export function explain(comments: readonly Comment[], verdicts: readonly Verdict[]): string[] {
  return inPlaybackOrder(comments.map((comment, index) => ({ comment, index }))).flatMap(
    ({ comment, index }) => {
      const verdict = verdicts[index];
      return verdict?.hidden ? [`${clock(comment.vposMs)}\t${verdict.reason}\t${quote(comment.text)}`] : [];
    },
  );
}

export function summarise(verdicts: readonly Verdict[]): string {
  const hidden = verdicts.filter(({ hidden }) => hidden);
  const reasons = [...groupBy(hidden, ({ reason }) => reason)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([reason, { length }]) => `${reason} ${length}`);
  const kept = `${verdicts.length - hidden.length} of ${verdicts.length} comments kept`;
  return reasons.length > 0 ? `${kept} (hidden: ${reasons.join(", ")})` : kept;
}
