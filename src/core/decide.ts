import type { Matches } from "../rules/rule.ts";
import { findArtPieces, isMostlySymbols } from "./art.ts";
import type { Kind } from "./categories.ts";
import { type Comment, type Entry, UPLOADER_FORK, type Video } from "./comment.ts";
import { type Extras, isReadable, type ReadingThresholds } from "./extras.ts";
import { findBursts } from "./floods.ts";
import { groupBy } from "./group.ts";
import { mentionTest, otherWorkTest } from "./names.ts";
import { needsExtras, type Profile } from "./profile.ts";
import { rank, type ScoredEntry } from "./ranking.ts";
import type { Running } from "./running.ts";
import { flaggedKinds, isToxicKind, type Scores, type Thresholds } from "./scores.ts";
import { hide, show, type Verdict } from "./verdict.ts";

/** Everything that verdicts depend on. */
export interface Case {
  comments: readonly Comment[];
  /** By text. A text without scores is never hidden on the model's account. */
  scores: ReadonlyMap<string, Scores>;
  /** Undefined while the filter is off or paused. */
  profile: Profile | undefined;
  thresholds: Thresholds;
  /** Like scores, but from the second model, which runs only for a profile that `needsExtras`. */
  extras?: { byText: ReadonlyMap<string, Extras>; readingThresholds: ReadingThresholds };
  video?: Video;
  matches?: Matches;
  isHiddenBySite?: (comment: Comment) => boolean;
  /** For a broadcast, which is decided batch by batch: what came before. The one thing `decide` changes. */
  running?: Running;
}

/** A comment on its way through the steps. The first step to give it a verdict settles it. */
interface Pending extends Entry {
  scores: Scores | undefined;
  verdict?: Verdict;
}

interface Context extends Case {
  profile: Profile;
  all: readonly Pending[];
}

type Step = (undecided: Pending[], context: Context) => void;

/** Art is hidden only for text that the model is this sure of, whatever the strictness. */
const PLAINLY_TOXIC = 0.5;

/** Makes a step out of a test that looks at one comment at a time. */
function each(judge: (entry: Pending, context: Context) => Verdict | undefined): Step {
  return (undecided, context) => {
    for (const entry of undecided) entry.verdict = judge(entry, context);
  };
}

function hiddenKind({ scores }: Pending, { profile, thresholds }: Context): Kind | undefined {
  if (!scores) return undefined;
  return flaggedKinds(scores, thresholds[profile.strictness]).find((kind) =>
    profile.hiddenKinds.includes(kind),
  );
}

function blockVerdict({ index }: Pending, { matches }: Context): Verdict | undefined {
  const ruleId = matches?.block[index];
  return ruleId === undefined ? undefined : { ...hide("blockRule"), ruleId };
}

function readableToxicVerdict(layer: Pending, context: Context): Verdict | undefined {
  const kind = hiddenKind(layer, context);
  const isPlain = (layer.scores?.kinds.toxic ?? 0) >= PLAINLY_TOXIC && !isMostlySymbols(layer.comment.text);
  return kind && isToxicKind(kind) && isPlain ? hide(kind) : undefined;
}

const keepProtected = each(({ comment, index }, { matches }) => {
  if (comment.fork === UPLOADER_FORK) return show("uploader");
  if (comment.isMine) return show("mine");
  const ruleId = matches?.allow[index];
  return ruleId === undefined ? undefined : { ...show("allowRule"), ruleId };
});

/** Runs before the block rules so that a rule which matches one layer takes the whole piece. */
const judgeArt: Step = (undecided, context) => {
  for (const piece of findArtPieces(undecided)) {
    const verdict =
      piece.map((layer) => blockVerdict(layer, context)).find(Boolean) ??
      piece.map((layer) => readableToxicVerdict(layer, context)).find(Boolean) ??
      piece.map(({ comment }) => context.running?.verdictOnPiece(comment)).find(Boolean) ??
      show("art");
    for (const layer of piece) layer.verdict = verdict;
  }
};

const spareLiked = each(({ comment }, { profile }) =>
  profile.likedFrom > 0 && comment.nicoru >= profile.likedFrom ? show("liked") : undefined,
);

const hideKinds = each((entry, context) => {
  const kind = hiddenKind(entry, context);
  return kind && hide(kind);
});

const hideOffenders: Step = (undecided, { all, profile, running }) => {
  if (profile.offenderFrom === 0) return;
  const caught = all.filter(({ verdict, comment }) => verdict?.hidden && comment.userId !== "");
  const offences = groupBy(caught, ({ comment }) => comment.userId);
  for (const entry of undecided) {
    const { userId } = entry.comment;
    const total = (offences.get(userId)?.length ?? 0) + (running?.offencesOf(userId) ?? 0);
    if (total >= profile.offenderFrom) entry.verdict = hide("offender");
  }
};

const hideSources = each(({ comment }, { profile, video }) => {
  const source = profile.hiddenSources.find((source) =>
    source === "quoted" ? video?.quotedThreads.includes(comment.thread) : comment.fork === source,
  );
  return source && hide(source);
});

const hideTopics = each(({ scores }, { profile, video }) => {
  const group = scores && (scores.topic ?? "other");
  return group && group !== video?.topic && profile.hiddenTopics.includes(group) ? hide(group) : undefined;
});

const hideByExtras: Step = (undecided, { profile, video, extras }) => {
  if (!extras || !needsExtras(profile)) return;
  const { mutedNames, hideOtherWorks, readingLevel } = profile;
  const isMuted = mentionTest(mutedNames);
  const namesOtherWork = hideOtherWorks && video ? otherWorkTest(video) : undefined;
  const isTooHard = (found: Extras) =>
    readingLevel !== "off" && !isReadable(found, readingLevel, extras.readingThresholds);
  for (const entry of undecided) {
    const { text } = entry.comment;
    const found = extras.byText.get(text);
    if (isMuted(text, found)) entry.verdict = hide("mutedName");
    else if (found && namesOtherWork?.(text, found)) entry.verdict = hide("otherWork");
    else if (found && isTooHard(found)) entry.verdict = hide("hardToRead");
  }
};

function isScored(entry: Pending): entry is Pending & ScoredEntry {
  return entry.scores !== undefined;
}

const applyCoverage: Step = (undecided, { profile, video }) => {
  if (profile.coverage >= 100) return;
  const ranked = rank(undecided.filter(isScored), video?.topic);
  const kept = Math.round((ranked.length * profile.coverage) / 100);
  for (const entry of ranked.slice(kept)) entry.verdict = hide("coverage");
};

/** Thins floods, applies coverage to the rest, and counts each flood on its first surviving copy. */
const thinWhole: Step = (undecided, context) => {
  const { floodLimit, floodWindowSeconds } = context.profile;
  const bursts = floodLimit > 0 ? findBursts(undecided, floodWindowSeconds * 1000) : [];
  const floods = bursts.filter((burst) => burst.length > floodLimit);
  for (const copy of floods.flatMap((flood) => flood.slice(floodLimit))) copy.verdict = hide("flood");

  applyCoverage(undecided.filter(isUndecided), context);

  for (const flood of floods) {
    const survivor = flood.find(isUndecided);
    if (survivor) survivor.verdict = { hidden: false, reason: "kept", copies: flood.length - floodLimit + 1 };
  }
};

const thinRunning = each(({ comment, scores }, { running, profile, video }) =>
  running?.thin(comment, scores, profile, video?.topic),
);

const thin: Step = (undecided, context) => (context.running ? thinRunning : thinWhole)(undecided, context);

function isUndecided({ verdict }: Pending): boolean {
  return verdict === undefined;
}

const STEPS: Step[] = [
  keepProtected,
  judgeArt,
  each(blockVerdict),
  spareLiked,
  hideKinds,
  hideOffenders,
  hideSources,
  hideTopics,
  hideByExtras,
  thin,
];

/** Gives each comment its verdict and the reason for it, in the order of `comments`. */
export function decide(input: Case): Verdict[] {
  const { comments, scores, profile, isHiddenBySite } = input;
  const all = comments.map(
    (comment, index): Pending => ({
      index,
      comment,
      scores: scores.get(comment.text),
      verdict: isHiddenBySite?.(comment) ? show("siteNg") : undefined,
    }),
  );
  if (!profile) return all.map(({ verdict }) => verdict ?? show("filterOff"));

  const context = { ...input, profile, all };
  for (const step of STEPS) step(all.filter(isUndecided), context);
  for (const { comment, verdict } of all) input.running?.remember(comment, verdict);
  return all.map(({ verdict, scores }) => verdict ?? show(scores ? "kept" : "unscored"));
}
