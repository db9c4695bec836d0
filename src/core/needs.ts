// Which scores the verdicts depend on. Only doubt about these keeps a reply waiting for BERT.
import type { Kind, Sort } from "./categories.ts";
import { STOCK_SORTS } from "./extras.ts";
import { OFFENDING_KINDS } from "./posters.ts";
import type { Profile } from "./profile.ts";
import { RANKED_KINDS } from "./ranking.ts";

export type Need = Kind | Sort | "topics";

export function needsOf(profile: Profile): Need[] {
  const needs: Need[] = [...profile.hiddenKinds, ...profile.hiddenSorts];
  if (profile.firstWatch) needs.push("spoiler");
  if (profile.readingLevel === "advanced") needs.push(...STOCK_SORTS);
  if (profile.offenderFrom > 0) needs.push(...OFFENDING_KINDS);
  if (profile.coverage < 100) needs.push(...RANKED_KINDS);
  if (profile.coverage < 100 || profile.hiddenTopics.length > 0) needs.push("topics");
  return needs;
}

/** Whether the verdicts depend on the second model, which is not even loaded otherwise. */
export function needsExtras({ mutedNames, hideOtherWorks, readingLevel }: Profile): boolean {
  return mutedNames.length > 0 || hideOtherWorks || readingLevel !== "off";
}
