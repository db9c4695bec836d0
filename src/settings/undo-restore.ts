import type { StoredValues } from "./formats.ts";
import { isSame } from "./is-same.ts";
import { addRules } from "./rule-edits.ts";

/** The fields of `now` that are no longer as they were restored. */
function changedFields<Value extends object>(now: Value, restored: Value): Partial<Value> {
  const changed = Object.entries(now).filter(([key, value]) => !isSame(value, restored[key as keyof Value]));
  return Object.fromEntries(changed) as Partial<Value>;
}

/** What was there `before` a backup was restored, with the settings changed and the rules added since. */
export function undoRestore(before: StoredValues, restored: StoredValues, now: StoredValues): StoredValues {
  const restoredIds = new Set(restored.rules.map(({ id }) => id));
  const added = now.rules.filter(({ id }) => !restoredIds.has(id));
  const profile = {
    ...before.settings.profile,
    ...changedFields(now.settings.profile, restored.settings.profile),
  };
  return {
    settings: { ...before.settings, ...changedFields(now.settings, restored.settings), profile },
    rules: addRules(before.rules, added),
  };
}
