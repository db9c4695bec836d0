import { KINDS } from "./categories.ts";
import type { Comment, Video } from "./comment.ts";
import { isReadable, type LevelThresholds } from "./extras.ts";
import { findFloods } from "./floods.ts";
import { groupBy, withLatest } from "./group.ts";
import { coverLive } from "./live-coverage.ts";
import { mentionFinder } from "./mentions.ts";
import { otherWorkTest } from "./names.ts";
import { NO_PAST, type Past, REMEMBERED } from "./past.ts";
import type { Profile } from "./profile.ts";
import { rank } from "./ranking.ts";
import type { Evidence, Row } from "./row.ts";
import { flaggedKinds, flaggedSorts, type Thresholds } from "./scores.ts";
import { hide, show, type Verdict } from "./verdict.ts";

/** What verdicts depend on, besides the comments. */
export interface Conditions {
  /** Undefined while the filter is off or paused. */
  profile: Profile | undefined;
  thresholds: Thresholds;
  levelThresholds: LevelThresholds;
  video?: Video;
  /** Given for a broadcast, whose comments come in batches and cannot be compared with later ones. */
  past?: Past;
}

export interface Decision<Judged extends Comment> {
  rows: Row<Judged>[];
  /** To be given with a broadcast's next batch. */
  past: Past;
}

/** A comment on its way through the steps. The first step to give it a verdict settles it. */
type Pending = Evidence & { verdict: Verdict | undefined };

interface Context extends Conditions {
  profile: Profile;
  all: readonly Pending[];
}

/** Sets verdicts, and returns whatever a broadcast should remember of them. */
type Step = (undecided: Pending[], context: Context) => Partial<Past> | undefined;

const OFFENCES = new Set<string | undefined>(["blockRule", ...KINDS]);

/** Makes a step out of a test that looks at one comment at a time. */
function each(test: (entry: Pending, context: Context) => Verdict | false | undefined): Step {
  return (undecided, context) => {
    for (const entry of undecided) entry.verdict = test(entry, context) || undefined;
    return undefined;
  };
}

/** Extends a step that hides, so that a unit goes whole when one of its parts does. */
function wholeUnits(step: Step): Step {
  return (undecided, context) => {
    step(undecided, context);
    const earlier = (context.past ?? NO_PAST).hiddenParts;
    const hiddenParts = new Map<Comment, Verdict>();
    for (const [unit, parts] of groupBy(undecided, ({ unit }) => unit)) {
      const verdict =
        unit &&
        (parts.find((part) => part.verdict)?.verdict ??
          unit.parts.map((part) => earlier.get(part)).find(Boolean));
      if (!verdict) continue;
      for (const part of parts) {
        part.verdict ??= verdict;
        hiddenParts.set(part.comment, verdict);
      }
    }
    return { hiddenParts: withLatest(earlier, hiddenParts, REMEMBERED) };
  };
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

const hideKindsAndNames: Step = (undecided, context) => {
  const { hiddenKinds, strictness, mutedNames } = context.profile;
  const findMentions = mutedNames.length > 0 ? mentionFinder(mutedNames) : undefined;
  return each((entry) => {
    const { scores } = entry.reading;
    const flagged = scores ? flaggedKinds(scores, context.thresholds[strictness]) : [];
    const kind = flagged.find((kind) => hiddenKinds.includes(kind));
    return kind ? hide(kind) : findMentions && findMentions(entry).size > 0 && hide("mutedName");
  })(undecided, context);
};

const hideOffenders: Step = (undecided, { all, profile: { offenderFrom }, past }) => {
  const earlier = (past ?? NO_PAST).offences;
  const offences = new Map<string, number>();
  const counted = new Set<object>();
  // On a video, an offence also counts against what its poster wrote before it.
  for (const entry of past ? all : [...all.filter(({ verdict }) => verdict), ...undecided]) {
    const { userId } = entry.comment;
    const total = offences.get(userId) ?? earlier.get(userId) ?? 0;
    if (!entry.verdict && offenderFrom > 0 && total >= offenderFrom) entry.verdict = hide("offender");
    if (userId === "" || !OFFENCES.has(entry.verdict?.reason) || counted.has(entry.unit ?? entry)) continue;
    counted.add(entry.unit ?? entry);
    offences.set(userId, total + 1);
  }
  return { offences: withLatest(earlier, offences, REMEMBERED) };
};

const keepArt = each(({ unit }) => unit?.isArt && show("art"));

const hideSourcesAndTopics = each(({ comment, reading: { scores } }, { profile, video, thresholds }) => {
  const sort =
    scores && flaggedSorts(scores, thresholds.normal).find((sort) => profile.hiddenSorts.includes(sort));
  if (sort) return hide(sort);
  const source = profile.hiddenSources.find((source) => comment.sources.includes(source));
  if (source) return hide(source);
  const group = scores && (scores.topic ?? "other");
  return group && group !== video?.topic && profile.hiddenTopics.includes(group) && hide(group);
});

const hideByExtras: Step = (undecided, context) => {
  const { profile, video, levelThresholds } = context;
  const namesOtherWork = profile.hideOtherWorks && video ? otherWorkTest(video) : undefined;
  const level = profile.readingLevel;
  return each(({ comment, reading: { extras } }) => {
    if (extras && namesOtherWork?.(comment.text, extras)) return hide("otherWork");
    return extras && level !== "off" && !isReadable(extras, level, levelThresholds) && hide("hardToRead");
  })(undecided, context);
};

const applyCoverage: Step = (undecided, { profile: { coverage }, video, past }) => {
  if (coverage >= 100 && !past) return undefined;
  const scored = undecided.flatMap((entry) => {
    const { scores } = entry.reading;
    return scores ? { entry, comment: entry.comment, scores } : [];
  });
  const live = past && coverLive(scored, coverage / 100, video?.topic, past.coverage);
  const dropped =
    live?.dropped ?? rank(scored, video?.topic).slice(Math.round((scored.length * coverage) / 100));
  for (const { entry } of dropped) entry.verdict = hide("coverage");
  return live && { coverage: live.next };
};

/** Thins floods, applies coverage to the rest, and counts each flood on its first surviving copy. */
const thin: Step = (undecided, context) => {
  const earlier = (context.past ?? NO_PAST).bursts;
  const { floods, bursts } = findFloods(undecided, context.profile, earlier);
  for (const copy of floods.flatMap(({ excess }) => excess)) copy.verdict = hide("flood");

  const remembered = applyCoverage(undecided.filter(isUndecided), context);

  const survivors = new Map(
    floods.length > 0 ? undecided.filter(isUndecided).map((e) => [e.comment, e]) : [],
  );
  for (const { kept, excess } of floods) {
    const first = kept.map((comment) => survivors.get(comment)).find(Boolean);
    if (first) first.verdict = { hidden: false, reason: "kept", copies: excess.length + 1 };
  }
  return { ...remembered, bursts: withLatest(earlier, bursts, REMEMBERED) };
};

function isUndecided({ verdict }: Pending): boolean {
  return verdict === undefined;
}

const STEPS: Step[] = [
  keepProtected,
  wholeUnits(hideBlocked),
  spareLiked,
  wholeUnits(hideKindsAndNames),
  hideOffenders,
  keepArt,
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
      const context = { ...conditions, profile, all, past: conditions.past && past };
      past = { ...past, ...step(all.filter(isUndecided), context) };
    }
  }
  for (const entry of all) entry.verdict ??= show(entry.reading.scores ? "kept" : "unscored");
  return { rows: all as Row<Judged>[], past };
}
