import { spellPattern, splitRegexLiteral } from "../../rules/notation.ts";
import { type PatternFault, patternFault, type Rule } from "../../rules/rule.ts";

export type ScopeType = NonNullable<Rule["scope"]>["type"];

/** A rule as it stands in the form. */
export interface Draft extends Pick<Rule, "action" | "type" | "pattern"> {
  scopeType: ScopeType | "everywhere";
  scopeValue: string;
}

export type DraftFault =
  PatternFault | { type: "stickyFlag" | "notNegative" | "severalCommands" | "duplicate" | "badScope" };

export const BLANK_DRAFT: Draft = {
  action: "block",
  type: "word",
  pattern: "",
  scopeType: "everywhere",
  scopeValue: "",
};

/** Each takes the id alone, or the address of its page. */
const SCOPE_IDS: Partial<Record<ScopeType, RegExp>> = {
  video: /^(?:.*\/(?:watch|shorts)\/|https:\/\/nico\.ms\/)?((?:[a-z]{2})?\d+)(?:[/?#].*)?$/,
  series: /^(?:.*\/series\/)?(\d+)(?:[/?#].*)?$/,
  uploader: /^(?:.*\/(?:user|channel)\/|https:\/\/ch\.nicovideo\.jp\/)?((?:ch)?\d+)(?:[/?#].*)?$/,
};

/** An input method leaves full-width letters, digits and dashes where an id or a number is meant. */
function toAscii(text: string): string {
  return text
    .normalize("NFKC")
    .trim()
    .replace(/^[−ー]/, "-");
}

function readPattern({ type, pattern }: Draft): Pick<Rule, "pattern" | "flags"> {
  if (type === "word" || type === "text") return { pattern: pattern.trim() === "" ? "" : pattern };
  if (type !== "regex") return { pattern: toAscii(pattern) };
  const literal = splitRegexLiteral(pattern.trim());
  const flags = literal?.flags.replace(/[dg]/g, "");
  return { pattern: literal?.pattern ?? pattern, ...(flags && { flags }) };
}

function readScopeValue(type: ScopeType, typed: string): string | undefined {
  const id = SCOPE_IDS[type];
  return id ? id.exec(toAscii(typed).toLowerCase())?.[1] : typed.trim();
}

export function toDraft(rule: Rule): Draft {
  const { action, type, scope } = rule;
  const place = { scopeType: scope?.type ?? "everywhere", scopeValue: scope?.value ?? "" } as const;
  return { action, type, pattern: spellPattern(rule), ...place };
}

export function toRule(draft: Draft, id: string): { rule: Rule } | { fault: DraftFault } {
  const { action, type, scopeType, scopeValue } = draft;
  const rule: Rule = { id, action, type, ...readPattern(draft) };
  const fault = patternFault(rule);
  if (fault) return { fault };
  if (rule.flags?.includes("y")) return { fault: { type: "stickyFlag" } };
  // No comment scores above zero, so such a rule would take them all.
  if (type === "score" && Number(rule.pattern) >= 0) return { fault: { type: "notNegative" } };
  if (type === "command" && /\s/.test(rule.pattern)) return { fault: { type: "severalCommands" } };
  if (scopeType === "everywhere") return { rule };
  const value = readScopeValue(scopeType, scopeValue);
  return value ? { rule: { ...rule, scope: { type: scopeType, value } } } : { fault: { type: "badScope" } };
}
