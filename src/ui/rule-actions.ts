import { spellPattern } from "../rules/notation.ts";
import type { Rule } from "../rules/rule.ts";
import { isSame } from "../settings/is-same.ts";
import { addRules, putRule, removeRules, restoreRules, supersededBy } from "../settings/rule-edits.ts";
import { formatNumber, localize } from "./language.ts";
import { rules } from "./state.ts";
import { perform } from "./undo-history.ts";

const TEXT = localize({
  ja: {
    one: (pattern: string) => `「${pattern}」`,
    several: (count: string) => `${count}件のルール`,
    added: (what: string) => `${what}を追加しました`,
    saved: (what: string) => `${what}を保存しました`,
    deleted: (what: string) => `${what}を削除しました`,
  },
  en: {
    one: (pattern) => `“${pattern}”`,
    several: (count) => `${count} rules`,
    added: (what) => `Added ${what}`,
    saved: (what) => `Saved ${what}`,
    deleted: (what) => `Deleted ${what}`,
  },
});

function describe(some: readonly Rule[]): string {
  const [first, second] = some;
  return first && !second ? TEXT.one(spellPattern(first)) : TEXT.several(formatNumber(some.length));
}

export function add(added: readonly Rule[]): Promise<boolean> {
  const before = rules.current.value;
  const superseded = supersededBy(before, added);
  return perform({
    message: TEXT.added(describe(added)),
    apply: () => rules.edit((old) => addRules(old, added)),
    undo: () => rules.edit((old) => restoreRules(removeRules(old, added), superseded, before)),
  });
}

/** A regex that was disabled as too slow is switched on again once it has been edited. */
export async function replace(before: Rule, edited: Rule): Promise<boolean> {
  const rule: Rule = before.disabled === "byViewer" ? { ...edited, disabled: "byViewer" } : edited;
  if (isSame(rule, before)) return true;
  return perform({
    message: TEXT.saved(describe([rule])),
    apply: () => rules.edit((old) => putRule(old, rule)),
    undo: () => rules.edit((old) => putRule(old, before)),
  });
}

export function remove(removed: readonly Rule[]): Promise<boolean> {
  const before = rules.current.value;
  return perform({
    message: TEXT.deleted(describe(removed)),
    apply: () => rules.edit((old) => removeRules(old, removed)),
    undo: () => rules.edit((old) => restoreRules(old, removed, before)),
  });
}
