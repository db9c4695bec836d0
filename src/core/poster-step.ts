import { groupBy, withLatest } from "./group.ts";
import { NO_PAST, REMEMBERED } from "./past.ts";
import { type Conduct, type Deed, isOffender, NO_CONDUCT, OFFENDING_KINDS, withDeed } from "./posters.ts";
import { maySpoil } from "./scores.ts";
import { isUndecided, type Pending, type Situation, type Step } from "./step.ts";
import { hide } from "./verdict.ts";

/** Kinds count whether or not they are hidden, but not in a comment that the viewer has chosen to show. */
function deedOf(parts: readonly Pending[], { profile, thresholds }: Situation): Deed {
  const kinds = parts.flatMap(
    ({ verdict, reading }) => (verdict?.hidden !== false && reading.scores?.kinds) || [],
  );
  const bars = thresholds[profile.strictness];
  return {
    isFlagged: kinds.some((own) => OFFENDING_KINDS.some((kind) => own[kind] >= bars[kind])),
    isSpoiler: kinds.some(({ spoiler }) => spoiler >= thresholds.normal.spoiler),
    blockedBy: parts.find(({ verdict }) => verdict?.reason === "blockRule")?.verdict?.ruleId,
  };
}

/** Hides repeat offenders, and on a first watch the other doubtful comments of those who posted spoilers. */
export const hideByPoster: Step = (undecided, situation) => {
  const { all, profile, past, isInForce } = situation;
  if (!past && profile.offenderFrom === 0 && !profile.firstWatch) return undefined;
  const earlier = (past ?? NO_PAST).posters;
  const posters = new Map<string, Conduct>();
  const conductOf = ({ comment: { userId } }: Pending) =>
    posters.get(userId) ?? earlier.get(userId) ?? NO_CONDUCT;

  const judge = (entry: Pending) => {
    const conduct = conductOf(entry);
    if (isOffender(conduct, profile.offenderFrom, isInForce)) entry.verdict = hide("offender");
    else if (profile.firstWatch && conduct.hasSpoilt && maySpoil(entry.reading.scores))
      entry.verdict = hide("spoilerPoster");
  };

  for (const parts of groupBy(all, (entry) => entry.unit ?? entry).values()) {
    // A chat answers for those before it. A comment on a video answers for all of its poster's.
    if (past) parts.filter(isUndecided).forEach(judge);
    const [first] = parts as [Pending];
    const { userId } = first.comment;
    if (userId !== "") posters.set(userId, withDeed(conductOf(first), deedOf(parts, situation)));
  }
  if (!past) undecided.forEach(judge);
  return { posters: withLatest(earlier, posters, REMEMBERED) };
};
