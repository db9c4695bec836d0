import { KINDS } from "./categories.ts";
import type { Comment } from "./comment.ts";
import { isReadable, STOCK_SORTS } from "./extras.ts";
import { mentionFinder } from "./mentions.ts";
import { otherWorkTest } from "./names.ts";
import { NO_PAST, type Past } from "./past.ts";
import { hideByPoster } from "./poster-step.ts";
import type { Evidence, Row } from "./row.ts";
import { flaggedKinds, flaggedSorts } from "./scores.ts";
import { type Conditions, each, isUndecided, type Pending, type Step, wholeUnits } from "./step.ts";
import { thin } from "./thinning-step.ts";
import { hide, show } from "./verdict.ts";

export interface Decision<Judged extends Comment> {
  rows: Row<Judged>[];
  /** To be given with a broadcast's next batch. */
  past: Past;
}

const keepProtected = each(({ comment, matches }) => {
  if (comment.isUploaders) return show("uploader");
  if (comment.isMine) return show("mine");
  return matches.allow !== undefined && { ...show("allowRule"), ruleId: matches.allow };
});

const hideBlocked = each(
  ({ matches }) => matches.block !== undefined && { ...hide("blockRule"), ruleId: matches.block },
);

const spareLiked = each(
  ({ comment }, { profile }) => profile.likedFrom > 0 && comment.nicoru >= profile.likedFrom && show("liked"),
);

const hideKindsAndNames: Step = (undecided, situation) => {
  const { profile, thresholds } = situation;
  // In this order, whatever the profile's, since the first that is flagged is the reason.
  const hiddenKinds = KINDS.filter((kind) => profile.hiddenKinds.includes(kind));
  const findMentions = profile.mutedNames.length > 0 ? mentionFinder(profile.mutedNames) : undefined;
  return each((entry) => {
    const { scores } = entry.reading;
    if (profile.firstWatch && scores && scores.kinds.spoiler >= thresholds.strict.spoiler)
      return hide("spoiler");
    const kind = scores && flaggedKinds(scores, thresholds[profile.strictness], hiddenKinds)[0];
    return kind ? hide(kind) : findMentions && findMentions(entry).size > 0 && hide("mutedName");
  })(undecided, situation);
};

const keepArtAndCaptions = each(({ unit }) => unit?.form && show(unit.form));

const hideSorts = each(({ reading: { scores } }, { profile: { hiddenSorts }, thresholds }) => {
  const flagged = scores && hiddenSorts.length > 0 ? flaggedSorts(scores, thresholds.normal) : [];
  const sort = flagged.find((sort) => hiddenSorts.includes(sort));
  return sort && hide(sort);
});

const hideSourcesAndTopics = each(({ comment, reading: { scores } }, { profile, video }) => {
  const source = profile.hiddenSources.find((source) => comment.sources.includes(source));
  if (source) return hide(source);
  const group = scores && (scores.topic ?? "other");
  return group && group !== video?.topic && profile.hiddenTopics.includes(group) && hide(group);
});

const hideByExtras: Step = (undecided, situation) => {
  const { profile, video, levelThresholds } = situation;
  const namesOtherWork = profile.hideOtherWorks && video ? otherWorkTest(video) : undefined;
  const level = profile.readingLevel;
  return each(({ comment, reading: { scores, extras } }) => {
    if (extras && namesOtherWork?.(comment.text, extras)) return hide("otherWork");
    const sorts = scores && level === "advanced" ? flaggedSorts(scores, situation.thresholds.normal) : [];
    if (sorts.some((sort) => STOCK_SORTS.includes(sort))) return false;
    return extras && level !== "off" && !isReadable(extras, level, levelThresholds) && hide("hardToRead");
  })(undecided, situation);
};

const STEPS: Step[] = [
  keepProtected,
  wholeUnits(hideBlocked),
  spareLiked,
  wholeUnits(hideKindsAndNames),
  wholeUnits(hideByPoster),
  keepArtAndCaptions,
  hideSorts,
  hideSourcesAndTopics,
  hideByExtras,
  thin,
];

/** Gives each comment its verdict and the reason for it, in the same order. It changes nothing that it is given. */
export function decide<Judged extends Comment>(
  comments: readonly Evidence<Judged>[],
  conditions: Conditions,
): Decision<Judged> {
  const { profile } = conditions;
  const all = comments.map(({ comment, words, unit, reading, matches }): Pending & Evidence<Judged> => {
    return { comment, words, unit, reading, matches, verdict: profile ? undefined : show("filterOff") };
  });
  let past = conditions.past ?? NO_PAST;
  if (profile) {
    for (const step of STEPS) {
      const situation = { ...conditions, profile, all, past: conditions.past && past };
      past = { ...past, ...step(all.filter(isUndecided), situation) };
    }
  }
  for (const entry of all) entry.verdict ??= show(entry.reading.scores ? "kept" : "unscored");
  return { rows: all as Row<Judged>[], past };
}
