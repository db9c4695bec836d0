import { signal } from "@preact/signals-core";
import { background, type RuleSwap } from "../messages/background.ts";
import type { Rule } from "../rules/rule.ts";
import { areTwins } from "../settings/rule-edits.ts";
import { watchStored } from "../settings/store.ts";
import { explainSaveError } from "../ui/editable.ts";

export const rules = watchStored("rules");

export type Deed = "allowText" | "blockText" | "blockWord" | "blockUser" | "removeRule";

/** What the viewer has done in this list, the latest last. */
export const history = signal<readonly { deed: Deed; swap: RuleSwap }[]>([]);
export const error = signal<string | undefined>(undefined);

/** A frame in a web page may not share the extension's locks, so the background does the writing. */
async function save(swap: RuleSwap): Promise<boolean> {
  try {
    await background().swapRules(swap);
    await rules.reload();
    error.value = undefined;
  } catch (cause) {
    error.value = explainSaveError(cause);
  }
  return error.value === undefined;
}

async function perform(deed: Deed, swap: RuleSwap): Promise<void> {
  if (await save(swap)) history.value = [...history.value, { deed, swap }];
}

const NEW_RULES = {
  allowText: { action: "allow", type: "text" },
  blockText: { action: "block", type: "text" },
  blockWord: { action: "block", type: "word" },
  blockUser: { action: "block", type: "user" },
} as const;

/** The new rule replaces any twin or opposite, since an older "always show" would outrank it. */
export function addRule(deed: keyof typeof NEW_RULES, pattern: string): Promise<void> {
  const rule: Rule = { id: crypto.randomUUID(), ...NEW_RULES[deed], pattern };
  const remove = rules.current.value.filter((old) => areTwins(old, { ...rule, action: old.action }));
  return perform(deed, { add: [rule], remove });
}

export function removeRule(rule: Rule): Promise<void> {
  return perform("removeRule", { add: [], remove: [rule] });
}

export async function undo(): Promise<void> {
  const last = history.value.at(-1);
  if (last && (await save({ add: last.swap.remove, remove: last.swap.add }))) {
    history.value = history.value.filter((entry) => entry !== last);
  }
}
