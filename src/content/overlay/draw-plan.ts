import { TOPIC_GROUPS, TOXIC_KINDS } from "../../core/categories.ts";
import { isPossibleSpoiler } from "../../core/row.ts";
import type { HiddenReason, Verdict } from "../../core/verdict.ts";
import { type DrawPlan, STYLES, type Style } from "../../messages/overlay.ts";
import type { Scene } from "./scene.ts";

const MAX_COPIES = 2 ** 16 - 1;
const SHOWN = STYLES.indexOf("shown");

const PEEK_STYLES: Partial<Record<HiddenReason, Style>> = {
  ...Object.fromEntries(TOXIC_KINDS.map((kind) => [kind, "toxic"])),
  spoiler: "spoiler",
  blockRule: "rule",
  offender: "rule",
  mutedName: "rule",
  otherWork: "topic",
  coverage: "coverage",
  ...Object.fromEntries(TOPIC_GROUPS.map((topic) => [topic, "topic"])),
};

function styleOf(verdict: Verdict, peek: boolean): Style {
  if (!verdict.hidden) return "shown";
  return peek ? (PEEK_STYLES[verdict.reason] ?? "noise") : "hidden";
}

export function planOf(
  { rows, hiddenBySite }: Pick<Scene, "rows" | "hiddenBySite">,
  options: { peek: boolean; floodMarks: boolean; firstWatch?: boolean },
): DrawPlan {
  const styles = new Uint8Array(rows.length);
  const copies = new Uint16Array(rows.length);
  rows.forEach(({ verdict, reading }, index) => {
    // What the site's own NG hides stays hidden, even to a peek.
    if (hiddenBySite[index]) return;
    const mayPeek = !(options.firstWatch && isPossibleSpoiler({ verdict, reading }));
    styles[index] = STYLES.indexOf(styleOf(verdict, options.peek && mayPeek));
    if (options.floodMarks && !verdict.hidden) copies[index] = Math.min(verdict.copies ?? 0, MAX_COPIES);
  });
  return { styles, copies };
}

/** True when nothing is dimmed or marked, so that the site's own renderer could draw it. */
export function isPlain({ styles, copies }: DrawPlan): boolean {
  return styles.every((style) => style <= SHOWN) && copies.every((count) => count <= 1);
}
