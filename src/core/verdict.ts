import type { Kind, Sort, Source, TopicGroup } from "./categories.ts";

export type ShownReason =
  "filterOff" | "uploader" | "mine" | "allowRule" | "art" | "caption" | "liked" | "unscored" | "kept";

export type HiddenReason =
  | "blockRule"
  | Kind
  | "spoilerPoster"
  | "offender"
  | Sort
  | Source
  | TopicGroup
  | "mutedName"
  | "otherWork"
  | "hardToRead"
  | "flood"
  | "coverage";

export type Verdict =
  | {
      hidden: false;
      reason: ShownReason;
      ruleId?: string;
      /** On a comment that stands for a thinned flood: how many copies it stands for, itself included. */
      copies?: number;
    }
  | { hidden: true; reason: HiddenReason; ruleId?: string };

export function show(reason: ShownReason): Verdict {
  return { hidden: false, reason };
}

export function hide(reason: HiddenReason): Verdict {
  return { hidden: true, reason };
}
