import { fold } from "../core/normalise.ts";
import type { Rule } from "../rules/rule.ts";

/** Rules share a key if they take the same action on the same comments of the same videos. */
function duplicateKey({ action, type, pattern, flags = "", scope }: Rule): string {
  const spelling = type === "word" || type === "text" || type === "command" ? fold(pattern) : pattern;
  const place = scope?.type === "tag" ? fold(scope.value) : scope?.value;
  return JSON.stringify([action, type, spelling, [...flags].sort(), scope?.type, place]);
}

export function areDuplicates(a: Rule, b: Rule): boolean {
  return duplicateKey(a) === duplicateKey(b);
}

/** The candidates that repeat neither one of `rules` nor each other. */
export function withoutDuplicates(rules: readonly Rule[], candidates: readonly Rule[]): Rule[] {
  const known = new Set(rules.map(duplicateKey));
  // Where two candidates are duplicates, the one that is switched on wins.
  const enabledKeys = new Set(candidates.filter(({ disabled }) => !disabled).map(duplicateKey));
  return candidates.filter((rule) => {
    const key = duplicateKey(rule);
    if (known.has(key) || (rule.disabled && enabledKeys.has(key))) return false;
    known.add(key);
    return true;
  });
}

/** To undo it, remove the same rules: a duplicate that was there before has another id, and stays. */
export function addRules(rules: readonly Rule[], added: readonly Rule[]): Rule[] {
  return [...rules, ...withoutDuplicates(rules, added)];
}

export function removeRules(rules: readonly Rule[], removed: readonly Rule[]): Rule[] {
  const ids = new Set(removed.map(({ id }) => id));
  return rules.filter(({ id }) => !ids.has(id));
}

/** Undoes `removeRules`: each rule goes back to the place that it had in `before`. */
export function restoreRules(
  rules: readonly Rule[],
  removed: readonly Rule[],
  before: readonly Rule[],
): Rule[] {
  const places = new Map(before.map(({ id }, place) => [id, place]));
  const placeOf = ({ id }: Rule) => places.get(id) ?? before.length;
  return [...removeRules(rules, removed), ...removed].sort((a, b) => placeOf(a) - placeOf(b));
}

/** Keeps an edit even if another window has deleted the rule meanwhile. */
export function putRule(rules: readonly Rule[], rule: Rule): Rule[] {
  const place = rules.findIndex(({ id }) => id === rule.id);
  return place < 0 ? [...rules, rule] : rules.with(place, rule);
}

export function switchRule(rules: readonly Rule[], id: string, isOn: boolean): Rule[] {
  return rules.map((rule) => {
    if (rule.id !== id) return rule;
    const { disabled: _, ...enabled } = rule;
    return isOn ? enabled : { ...enabled, disabled: "byViewer" };
  });
}
