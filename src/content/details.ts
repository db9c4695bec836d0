import { TOXIC_KINDS } from "../core/categories.ts";
import { examplesAtCutOff } from "../core/cut-off.ts";
import { countNames } from "../core/names.ts";
import { countOutlooks } from "../core/outlooks.ts";
import type { KindThresholds } from "../core/scores.ts";
import { THRESHOLDS } from "../inference/config.ts";
import type { DetailName, Details } from "../messages/view.ts";
import type { Feed, Judged } from "./feed.ts";

const MAX_NAMES = 100;
/** A name from one of these could be the very insult or word that the viewer avoids. */
const UNQUOTED_REASONS = new Set<string | undefined>(["siteNg", "blockRule", ...TOXIC_KINDS]);

function names({ comments, verdicts, extras }: Judged): Details["names"] {
  const texts = comments.flatMap(({ text }, index) =>
    UNQUOTED_REASONS.has(verdicts[index]?.reason) ? [] : text,
  );
  return countNames(texts, extras).slice(0, MAX_NAMES);
}

function outlooks(
  { comments, verdicts, scores, extras }: Judged,
  thresholds: KindThresholds,
): Details["outlooks"] {
  return countOutlooks(
    comments.flatMap(({ text }, index) => {
      const [verdict, value] = [verdicts[index], extras.get(text)?.value];
      const isOpinion = (scores.get(text)?.kinds.opinion ?? 0) >= thresholds.opinion;
      return verdict && verdict.reason !== "siteNg" && isOpinion && value
        ? { value, hidden: verdict.hidden }
        : [];
    }),
  );
}

/** Works out the part of the view that a popup has asked for. */
export function detailsOf(feed: Feed, name: DetailName | undefined, thresholds: KindThresholds): Details {
  const judged = feed.judged.value;
  if (!name || !judged) return {};
  const { comments, verdicts, scores, extras, ng } = judged;
  if (name === "siteNgList") return { siteNgList: ng?.viewer };
  if (name === "cutOff") {
    return {
      cutOff: examplesAtCutOff(comments, verdicts, scores, THRESHOLDS.strict, feed.video.value?.topic),
    };
  }
  const unread = comments.filter(({ text }) => !extras.has(text)).length;
  return name === "names"
    ? { unread, names: names(judged) }
    : { unread, outlooks: outlooks(judged, thresholds) };
}
