import { TOXIC_KINDS } from "../core/categories.ts";
import type { Counts } from "../core/counts.ts";
import { examplesAtCutOff } from "../core/cut-off.ts";
import { countNames } from "../core/mentions.ts";
import { countOutlooks } from "../core/outlooks.ts";
import type { Profile } from "../core/profile.ts";
import type { Row } from "../core/row.ts";
import { THRESHOLDS } from "../inference/config.ts";
import type { DetailName, Details } from "../messages/view.ts";
import type { Feed } from "./feed.ts";

const MAX_NAMES = 100;

/** Muting a name changes nothing for these. Besides, a name from a hidden one could be the very word avoided. */
function isSettledBeforeNames({ verdict: { reason } }: Row, { hiddenKinds }: Profile): boolean {
  const earlier = ["uploader", "mine", "allowRule", "blockRule", "liked", ...TOXIC_KINDS, ...hiddenKinds];
  return earlier.includes(reason);
}

function outlooks(rows: readonly Row[], { strictness }: Profile): Details["outlooks"] {
  return countOutlooks(
    rows.flatMap(({ reading: { scores, extras }, verdict: { hidden } }) => {
      const isOpinion = (scores?.kinds.opinion ?? 0) >= THRESHOLDS[strictness].opinion;
      return isOpinion && extras ? { value: extras.value, hidden } : [];
    }),
  );
}

/** Works out the part of the view that a popup has asked for. */
export function detailsOf(
  feed: Feed,
  name: DetailName | undefined,
  profile: Profile,
  counts: Counts | undefined,
): Details {
  const judged = feed.judged.value;
  if (!name || !judged) return {};
  const { rows, ng } = judged;
  if (name === "siteNgList") return { siteNgList: ng?.viewer };
  if (name === "sorts") return { sorts: counts?.sorts };
  if (name === "cutOff")
    return { cutOff: examplesAtCutOff(rows, THRESHOLDS.strict, feed.video.value?.topic) };
  const unread = rows.filter(({ reading }) => !reading.extras).length;
  if (name === "outlooks") return { unread, outlooks: outlooks(rows, profile) };
  const mutable = rows.filter((row) => !isSettledBeforeNames(row, profile));
  return { unread, names: countNames(mutable, MAX_NAMES) };
}
