import { fold } from "../core/normalise.ts";
import { withoutAddresses } from "../rules/addresses.ts";
import type { Rule } from "../rules/rule.ts";

/** Rules share a key if they take the same action on the same comments of the same videos. */
function duplicateKey(rule: Rule): string {
  const { action, type, pattern, flags = "", scope } = withoutAddresses(rule);
  const folded = type === "word" || type === "text" || type === "command" ? fold(pattern) : pattern;
  const spelling = type === "text" ? folded.trim() : folded;
  const place = scope?.type === "tag" ? fold(scope.value) : scope?.value;
  return JSON.stringify([action, type, spelling, [...flags].sort(), scope?.type, place]);
}

export function areDuplicates(a: Rule, b: Rule): boolean {
  return duplicateKey(a) === duplicateKey(b);
}

function activeKeys(rules: readonly Rule[]): Set<string> {
  return new Set(rules.filter(({ disabled }) => !disabled).map(duplicateKey));
}

/** The candidates that repeat neither one of `rules` nor each other. One that is on repeats none that is off. */
export function withoutDuplicates(rules: readonly Rule[], candidates: readonly Rule[]): Rule[] {
  const active = activeKeys(rules);
  const known = new Set([...rules.map(duplicateKey), ...activeKeys(candidates)]);
  return candidates.filter((rule) => {
    const key = duplicateKey(rule);
    const taken = rule.disabled ? known : active;
    if (taken.has(key)) return false;
    taken.add(key);
    return true;
  });
}

/** The switched-off rules that give way to an active duplicate among `added`. */
export function supersededBy(rules: readonly Rule[], added: readonly Rule[]): Rule[] {
  const keys = activeKeys(added);
  return rules.filter((rule) => rule.disabled && keys.has(duplicateKey(rule)));
}

/** To undo it, remove the same rules and restore those that they superseded. */
export function addRules(rules: readonly Rule[], added: readonly Rule[]): Rule[] {
  const fresh = withoutDuplicates(rules, added);
  return [...removeRules(rules, supersededBy(rules, fresh)), ...fresh];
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
