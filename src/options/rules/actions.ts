import { spellPattern } from "../../rules/notation.ts";
import type { Rule } from "../../rules/rule.ts";
import { addRules, putRule, removeRules, restoreRules } from "../../settings/rule-edits.ts";
import { formatNumber, localize } from "../../ui/language.ts";
import { UNDO_ID } from "../outcome-bar.tsx";
import { editRules, rules } from "../state.ts";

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

function name(some: readonly Rule[]): string {
  const [first, second] = some;
  return first && !second ? TEXT.one(spellPattern(first)) : TEXT.several(formatNumber(some.length));
}

export function add(added: readonly Rule[]): Promise<boolean> {
  return editRules((old) => addRules(old, added), {
    message: TEXT.added(name(added)),
    undo: () => editRules((now) => removeRules(now, added)),
  });
}

/** A regex that ran away gets another chance once it has been edited. */
export function replace(before: Rule, edited: Rule): Promise<boolean> {
  const rule: Rule = before.disabled === "byViewer" ? { ...edited, disabled: "byViewer" } : edited;
  return editRules((old) => putRule(old, rule), {
    message: TEXT.saved(name([rule])),
    undo: () => editRules((now) => putRule(now, before)),
  });
}

export async function remove(removed: readonly Rule[]): Promise<void> {
  const before = rules.current.value;
  await editRules((old) => removeRules(old, removed), {
    message: TEXT.deleted(name(removed)),
    undo: () => editRules((now) => restoreRules(now, removed, before)),
  });
  // The button that had the focus has gone with its rule.
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) document.getElementById(UNDO_ID)?.focus();
  });
}
