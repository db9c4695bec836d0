import { isNamedChannel, readScopeValue, readUserId } from "../../rules/addresses.ts";
import { spellPattern, splitRegexLiteral } from "../../rules/notation.ts";
import { type PatternFault, patternFault, type Rule } from "../../rules/rule.ts";

export type ScopeType = NonNullable<Rule["scope"]>["type"];

/** A rule as it stands in the form. */
export interface Draft extends Pick<Rule, "action" | "type" | "pattern"> {
  scopeType: ScopeType | "everywhere";
  scopeValue: string;
}

export type DraftFault =
  | PatternFault
  | {
      type:
        | "stickyFlag"
        | "notNegative"
        | "severalCommands"
        | "severalLines"
        | "badUser"
        | "duplicate"
        | "badScope"
        | "namedChannel";
    };

export const BLANK_DRAFT: Draft = {
  action: "block",
  type: "word",
  pattern: "",
  scopeType: "everywhere",
  scopeValue: "",
};

/** An input method leaves full-width letters, digits and dashes where an id or a number is meant. */
function toAscii(text: string): string {
  return text
    .normalize("NFKC")
    .trim()
    .replace(/^[−ー]/, "-");
}

type Pattern = Pick<Rule, "pattern" | "flags">;

function readRegex(typed: string): Pattern {
  const literal = splitRegexLiteral(typed.trim());
  const flags = literal?.flags.replace(/[dg]/g, "");
  return { pattern: literal?.pattern ?? typed.replaceAll("\n", ""), ...(flags && { flags }) };
}

function readPattern({ type, pattern }: Draft): Pattern | { fault: DraftFault } {
  const trimmed = pattern.trim();
  if (trimmed === "") return { fault: { type: "empty" } };
  // The indent of a text of several lines is part of its picture.
  if (type === "text") return { pattern: trimmed.includes("\n") ? pattern : trimmed };
  if (trimmed.includes("\n")) return { fault: { type: "severalLines" } };
  if (type === "word") return { pattern: trimmed };
  if (type === "regex") return readRegex(pattern);
  const plain = type === "user" ? readUserId(toAscii(pattern)) : toAscii(pattern);
  return plain === undefined ? { fault: { type: "badUser" } } : { pattern: plain };
}

/** A pattern that the viewer has not touched stays as it is, with any space that an import meant it to have. */
function untouchedPattern(draft: Draft, edited: Rule | undefined): Pattern | undefined {
  if (edited?.type !== draft.type || spellPattern(edited) !== draft.pattern) return undefined;
  return { pattern: edited.pattern, ...(edited.flags && { flags: edited.flags }) };
}

export function toDraft(rule: Rule): Draft {
  const { action, type, scope } = rule;
  const place = { scopeType: scope?.type ?? "everywhere", scopeValue: scope?.value ?? "" } as const;
  return { action, type, pattern: spellPattern(rule), ...place };
}

export function toRule(draft: Draft, edited?: Rule): { rule: Rule } | { fault: DraftFault } {
  const { action, type, scopeType, scopeValue } = draft;
  const pattern = untouchedPattern(draft, edited) ?? readPattern(draft);
  if ("fault" in pattern) return pattern;
  const rule: Rule = { id: edited?.id ?? crypto.randomUUID(), action, type, ...pattern };
  const fault = patternFault(rule);
  if (fault) return { fault };
  if (rule.flags?.includes("y")) return { fault: { type: "stickyFlag" } };
  // No comment scores above zero, so such a rule would take them all.
  if (type === "score" && Number(rule.pattern) >= 0) return { fault: { type: "notNegative" } };
  if (type === "command" && /\s/.test(rule.pattern)) return { fault: { type: "severalCommands" } };
  if (scopeType === "everywhere") return { rule };
  const value = readScopeValue(scopeType, scopeValue);
  if (value) return { rule: { ...rule, scope: { type: scopeType, value } } };
  return {
    fault: { type: scopeType === "uploader" && isNamedChannel(scopeValue) ? "namedChannel" : "badScope" },
  };
}
