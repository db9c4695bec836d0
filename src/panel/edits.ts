import { background, type RuleSwap } from "../messages/background.ts";
import type { Rule } from "../rules/rule.ts";
import { areDuplicates } from "../settings/rule-edits.ts";
import { watchStored } from "../settings/store.ts";
import { localize } from "../ui/language.ts";
import { trySaving } from "../ui/saving.ts";
import { perform } from "../ui/undo-history.ts";

export const rules = watchStored("rules");

const NEW_RULES = {
  allowText: { action: "allow", type: "text" },
  blockText: { action: "block", type: "text" },
  blockWord: { action: "block", type: "word" },
  blockUser: { action: "block", type: "user" },
} as const;

// None of these quotes the comment, which may be veiled.
const MESSAGES = localize({
  ja: {
    allowText: "同じ内容のコメントを常に表示します",
    blockText: "同じ内容のコメントを常に隠します",
    blockWord: "NGワードに追加しました",
    blockUser: "NGユーザーに追加しました",
    removeRule: "ルールを削除しました",
  },
  en: {
    allowText: "This text will always be shown",
    blockText: "This text will always be hidden",
    blockWord: "The word is blocked",
    blockUser: "The poster is blocked",
    removeRule: "The rule is removed",
  },
});

/** A frame in a web page may not share the extension's locks, so the background does the writing. */
function save(swap: RuleSwap): Promise<boolean> {
  return trySaving(async () => {
    await background().swapRules(swap);
    await rules.reload();
  });
}

function swapRules(message: string, { add, remove }: RuleSwap): void {
  void perform({
    message,
    apply: () => save({ add, remove }),
    undo: () => save({ add: remove, remove: add }),
  });
}

/** The new rule replaces any duplicate or opposite, since an older "always show" would outrank it. */
export function addRule(action: keyof typeof NEW_RULES, pattern: string): void {
  const rule: Rule = { id: crypto.randomUUID(), ...NEW_RULES[action], pattern };
  const remove = rules.current.value.filter((old) => areDuplicates(old, { ...rule, action: old.action }));
  swapRules(MESSAGES[action], { add: [rule], remove });
}

export function removeRule(rule: Rule): void {
  swapRules(MESSAGES.removeRule, { add: [], remove: [rule] });
}
