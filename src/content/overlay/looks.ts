import { TOPIC_GROUPS } from "../../core/categories.ts";
import type { HiddenReason, Verdict } from "../../core/verdict.ts";
import { LOOKS, type Look, type Looks } from "../../messages/overlay.ts";

const MAX_COPIES = 2 ** 16 - 1;
const SHOWN = LOOKS.indexOf("shown");

const PEEK_LOOKS: Partial<Record<HiddenReason, Look>> = {
  abuse: "toxic",
  rude: "toxic",
  sexual: "toxic",
  spoiler: "spoiler",
  blockRule: "rule",
  offender: "rule",
  mutedName: "rule",
  otherWork: "topic",
  coverage: "coverage",
  ...Object.fromEntries(TOPIC_GROUPS.map((topic) => [topic, "topic"])),
};

function lookOf(verdict: Verdict, peek: boolean): Look {
  // What the site's own NG hides stays hidden, even to a peek.
  if (!verdict.hidden) return verdict.reason === "siteNg" ? "hidden" : "shown";
  return peek ? (PEEK_LOOKS[verdict.reason] ?? "noise") : "hidden";
}

export function looksOf(
  verdicts: readonly Verdict[],
  options: { peek: boolean; floodMarks: boolean },
): Looks {
  const looks = new Uint8Array(verdicts.length);
  const copies = new Uint16Array(verdicts.length);
  verdicts.forEach((verdict, index) => {
    looks[index] = LOOKS.indexOf(lookOf(verdict, options.peek));
    if (options.floodMarks && !verdict.hidden) copies[index] = Math.min(verdict.copies ?? 0, MAX_COPIES);
  });
  return { looks, copies };
}

/** True when nothing is dimmed or marked, so that the site's own renderer could draw it. */
export function isPlain({ looks, copies }: Looks): boolean {
  return looks.every((look) => look <= SHOWN) && copies.every((count) => count <= 1);
}
