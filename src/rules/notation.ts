import type { Rule } from "./rule.ts";

/** Splits `/pattern/flags`. Undefined for a text that is not written that way. */
export function splitRegexLiteral(text: string): { pattern: string; flags: string } | undefined {
  const end = text.lastIndexOf("/");
  if (!text.startsWith("/") || end === 0) return undefined;
  return { pattern: text.slice(1, end), flags: text.slice(end + 1) };
}

/** A rule's pattern as a viewer reads and types it. */
export function spellPattern({
  type,
  pattern,
  flags = "",
}: Pick<Rule, "type" | "pattern" | "flags">): string {
  return type === "regex" ? `/${pattern}/${flags}` : pattern;
}
