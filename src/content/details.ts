import { examplesAtCutOff } from "../core/cut-off.ts";
import { THRESHOLDS } from "../inference/config.ts";
import type { DetailName, Details } from "../messages/view.ts";
import type { Feed, Judged } from "./feed.ts";

const MAKERS: { [Name in DetailName]: (judged: Judged, feed: Feed) => Details[Name] } = {
  cutOff: ({ comments, verdicts, scores }, { video }) =>
    examplesAtCutOff(comments, verdicts, scores, THRESHOLDS.strict, video.value?.topic),
  siteNgList: ({ ng }) => ng?.viewer,
};

/** Works out the part of the view that a popup has asked for. */
export function detailsOf(feed: Feed, name: DetailName | undefined): Details {
  const judged = feed.judged.value;
  return name && judged ? { [name]: MAKERS[name](judged, feed) } : {};
}
