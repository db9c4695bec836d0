import pLimit from "p-limit";
import { background, type RuleSwap } from "../messages/background.ts";
import type { ListRow } from "../messages/panel.ts";
import type { Rule } from "../rules/rule.ts";
import { areDuplicates } from "../settings/rule-edits.ts";
import { watchStored } from "../settings/store.ts";
import { localize } from "../ui/language.ts";
import { trySaving } from "../ui/saving.ts";
import { perform } from "../ui/undo-history.ts";
import { rows } from "./link.ts";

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
    replaced: (message: string) => `${message}（逆のルールは削除しました）`,
    outranked: "NGに追加しましたが、許可ルールが優先されるため、表示されたままです",
    filterOff: "NGに追加しましたが、フィルターが止まっている間は隠れません",
  },
  en: {
    allowText: "This text will always be shown",
    blockText: "This text will always be hidden",
    blockWord: "The word is blocked",
    blockUser: "The poster is blocked",
    removeRule: "The rule is removed",
    replaced: (message) => `${message}. The opposite rule is removed`,
    outranked: "The block rule is added, but an allow rule outranks it and keeps the comment shown",
    filterOff: "The block rule is added, but hides nothing while the filter is off",
  },
});

/** A frame in a web page may not share the extension's locks, so the background does the writing. */
function save(swap: RuleSwap): Promise<boolean> {
  return trySaving(async () => {
    await background().swapRules(swap);
    await rules.reload();
  });
}

/** `describe` is asked again whenever a signal that it reads changes. */
function swapRules(describe: () => string, { add, remove }: RuleSwap): Promise<boolean> {
  return perform({
    get message() {
      return describe();
    },
    apply: () => save({ add, remove }),
    undo: () => save({ add: remove, remove: add }),
  });
}

/** Each press sees the rules as the one before it left them. */
const inTurn = pLimit(1);

const activeRules = () => rules.current.value.filter(({ disabled }) => !disabled);

function areOpposites(a: Rule, b: Rule): boolean {
  return a.action !== b.action && areDuplicates(a, { ...b, action: a.action });
}

/** Why a block rule that was added from a row does not hide it, by the row's latest verdict. */
function obstacleTo(rule: Rule, rowId: number): string | undefined {
  const row = rows.value?.find(({ id }) => id === rowId);
  if (row?.reason === "filterOff") return MESSAGES.filterOff;
  const outranks = (other: Rule) =>
    other.action === "allow" && (other.id === row?.ruleId || areOpposites(rule, other));
  return activeRules().some(outranks) ? MESSAGES.outranked : undefined;
}

export type RuleAction = keyof typeof NEW_RULES;

/** Resolves with "known", and changes nothing, if the rule is in force already. */
export function addRule(
  action: RuleAction,
  pattern: string,
  row: ListRow,
): Promise<"saved" | "failed" | "known"> {
  const rule: Rule = { id: crypto.randomUUID(), ...NEW_RULES[action], pattern };
  return inTurn(async () => {
    const twins = rules.current.value.filter((old) => areDuplicates(old, rule));
    // Always show and Always hide are two answers on one text. Any other allow rule covers more, and stays.
    const opposites = rule.type === "text" ? activeRules().filter((old) => areOpposites(old, rule)) : [];
    if (opposites.length === 0 && twins.some(({ disabled }) => !disabled)) return "known";
    const describe = () => {
      const message = (rule.action === "block" && obstacleTo(rule, row.id)) || MESSAGES[action];
      return opposites.length > 0 ? MESSAGES.replaced(message) : message;
    };
    return (await swapRules(describe, { add: [rule], remove: [...twins, ...opposites] }))
      ? "saved"
      : "failed";
  });
}

export function removeRule(id: string): void {
  void inTurn(async () => {
    const remove = rules.current.value.filter((rule) => rule.id === id);
    if (remove.length > 0) await swapRules(() => MESSAGES.removeRule, { add: [], remove });
  });
}
