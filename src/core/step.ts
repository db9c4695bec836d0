import type { Comment, Video } from "./comment.ts";
import type { LevelThresholds } from "./extras.ts";
import { groupBy, withLatest } from "./group.ts";
import { NO_PAST, type Past, REMEMBERED } from "./past.ts";
import type { Profile } from "./profile.ts";
import type { Evidence } from "./row.ts";
import type { Thresholds } from "./scores.ts";
import type { Verdict } from "./verdict.ts";

/** What verdicts depend on, besides the comments. */
export interface Conditions {
  /** Undefined while the filter is off or paused. */
  profile: Profile | undefined;
  thresholds: Thresholds;
  levelThresholds: LevelThresholds;
  video?: Video;
  /** Given for a broadcast, whose comments come in batches and cannot be compared with later ones. */
  past?: Past;
  /** For a broadcast: whether a rule that hid an earlier chat still holds. */
  isInForce?: (ruleId: string) => boolean;
}

/** A comment on its way through the steps. The first step to give it a verdict settles it. */
export type Pending = Evidence & { verdict: Verdict | undefined };

export interface Situation extends Conditions {
  profile: Profile;
  all: readonly Pending[];
}

/** Sets verdicts, and returns whatever a broadcast should remember of them. */
export type Step = (undecided: Pending[], situation: Situation) => Partial<Past> | undefined;

export function isUndecided({ verdict }: Pending): boolean {
  return verdict === undefined;
}

/** Makes a step out of a test that looks at one comment at a time. */
export function each(test: (entry: Pending, situation: Situation) => Verdict | false | undefined): Step {
  return (undecided, situation) => {
    for (const entry of undecided) entry.verdict = test(entry, situation) || undefined;
    return undefined;
  };
}

/** Extends a step that hides, so that a unit goes whole when one of its parts does. */
export function wholeUnits(step: Step): Step {
  return (undecided, situation) => {
    const remembered = step(undecided, situation);
    const earlier = (situation.past ?? NO_PAST).hiddenParts;
    const hiddenParts = new Map<Comment, Verdict>();
    const inUnits = undecided.filter(({ unit }) => unit);
    for (const [unit, parts] of groupBy(inUnits, ({ unit }) => unit)) {
      const verdict =
        parts.find((part) => part.verdict)?.verdict ??
        unit?.parts.map((part) => earlier.get(part)).find(Boolean);
      if (!verdict) continue;
      for (const part of parts) {
        part.verdict ??= verdict;
        hiddenParts.set(part.comment, verdict);
      }
    }
    return { ...remembered, hiddenParts: withLatest(earlier, hiddenParts, REMEMBERED) };
  };
}
