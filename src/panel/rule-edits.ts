import { clock } from "../core/clock.ts";
import { background, type RuleSwap } from "../messages/background.ts";
import type { ListRow } from "../messages/panel.ts";
import type { Rule } from "../rules/rule.ts";
import { areDuplicates } from "../settings/rule-edits.ts";
import { localize } from "../ui/language.ts";
import { inTurn, makeChange, remarkIfFilterOff } from "./change.ts";
import { latest } from "./link.ts";
import { rules } from "./stored.ts";
import { isVeiled } from "./veil.ts";

const MAX_QUOTED_LETTERS = 20;

const NEW_RULES = {
  allowText: { action: "allow", type: "text" },
  blockText: { action: "block", type: "text" },
  blockWord: { action: "block", type: "word" },
  blockUser: { action: "block", type: "user" },
} as const;

const MESSAGES = localize({
  ja: {
    allowText: "同じ内容のコメントを常に表示します",
    blockText: "同じ内容のコメントを常に隠します",
    blockWord: "NGワードに追加しました",
    blockUser: (poster: string) => `${poster}をNGにしました`,
    removeRule: "ルールを削除しました",
    replaced: "逆のルールは削除しました",
    poster: (id: string, time: string, text?: string) =>
      `${time}に${text ? `「${text}」と` : ""}コメントしたユーザー（ID：${id}）`,
    added: "NGに追加しました",
    outranked: "ただし、許可ルールが優先されるため、表示されたままです",
  },
  en: {
    allowText: "This text will always be shown",
    blockText: "This text will always be hidden",
    blockWord: "The word is blocked",
    blockUser: (poster) => `Blocked ${poster}`,
    removeRule: "The rule is removed",
    replaced: "The opposite rule is removed",
    poster: (id, time, text) => `${id}, who ${text ? `wrote “${text}”` : "commented"} at ${time}`,
    added: "The block rule is added",
    outranked: "But an allow rule outranks it and keeps the comment shown",
  },
});

function swapRules(describe: () => (string | false)[], { add, remove }: RuleSwap): Promise<boolean> {
  return makeChange({
    describe,
    apply: () => background().swapRules({ add, remove }),
    undo: () => background().swapRules({ add: remove, remove: add }),
  });
}

const activeRules = () => rules.current.value.filter(({ disabled }) => !disabled);

function areOpposites(a: Rule, b: Rule): boolean {
  return a.action !== b.action && areDuplicates(a, { ...b, action: a.action });
}

/** Why a block rule that was added from a row does not hide it, by the row's latest verdict. */
function obstacleTo(rule: Rule, row: ListRow | undefined): string | false {
  const outranks = (other: Rule) =>
    other.action === "allow" && (other.id === row?.ruleId || areOpposites(rule, other));
  return remarkIfFilterOff() || (activeRules().some(outranks) && MESSAGES.outranked);
}

/** An id alone would not tell the viewer whether it was the right poster. */
function posterOf(row: ListRow): string {
  const letters = isVeiled(row) ? [] : [...row.text.trim()];
  const quote =
    letters.slice(0, MAX_QUOTED_LETTERS).join("") + (letters.length > MAX_QUOTED_LETTERS ? "…" : "");
  return MESSAGES.poster(row.userId, clock(row.vposMs), quote);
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
      const obstacle = rule.action === "block" && obstacleTo(rule, latest(row));
      const done =
        action === "blockUser" ? MESSAGES.blockUser(posterOf(row)) : MESSAGES[obstacle ? "added" : action];
      return [done, obstacle, opposites.length > 0 && MESSAGES.replaced];
    };
    return (await swapRules(describe, { add: [rule], remove: [...twins, ...opposites] }))
      ? "saved"
      : "failed";
  });
}

export function removeRule(id: string): void {
  void inTurn(async () => {
    const remove = rules.current.value.filter((rule) => rule.id === id);
    if (remove.length > 0) await swapRules(() => [MESSAGES.removeRule], { add: [], remove });
  });
}
