import * as v from "valibot";
import { messageOf } from "../core/errors.ts";
import { fold } from "../core/normalise.ts";

/** "text" is the whole comment and "word" any part of it. "score" takes NG scores at or below the pattern. */
export const RULE_TYPES = ["word", "text", "regex", "user", "command", "score"] as const;
export const SCOPE_TYPES = ["video", "series", "uploader", "tag", "genre"] as const;

export const RuleSchema = v.object({
  id: v.string(),
  action: v.picklist(["block", "allow"]),
  type: v.picklist(RULE_TYPES),
  pattern: v.pipe(v.string(), v.nonEmpty()),
  /** For a regex. Never `g` or `y`, which would make one match depend on the last. */
  flags: v.optional(v.pipe(v.string(), v.regex(/^[imsuv]*$/))),
  /** Absent on a rule that applies everywhere. */
  scope: v.optional(v.object({ type: v.picklist(SCOPE_TYPES), value: v.string() })),
  /** Present on a rule that is switched off: by the viewer, or because it ran away. */
  disabled: v.optional(v.picklist(["byViewer", "tooSlow"])),
});
export type Rule = v.InferOutput<typeof RuleSchema>;

export type PatternFault = { type: "empty" | "notANumber" } | { type: "badRegex"; cause: string };

/** Why a rule cannot work, if it cannot. */
export function patternFault({
  type,
  pattern,
  flags,
}: Pick<Rule, "type" | "pattern" | "flags">): PatternFault | undefined {
  if ((type === "word" ? fold(pattern) : pattern) === "") return { type: "empty" };
  if (type === "score" && !/^-?\d+$/.test(pattern)) return { type: "notANumber" };
  try {
    if (type === "regex") new RegExp(pattern, flags);
  } catch (error) {
    return { type: "badRegex", cause: messageOf(error) };
  }
  return undefined;
}
