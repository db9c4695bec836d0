import { computed, signal } from "@preact/signals-core";
import type { JSX } from "preact";
import { fold } from "../../core/normalise.ts";
import { spellPattern } from "../../rules/notation.ts";
import type { Rule } from "../../rules/rule.ts";
import { formatNumber, localize } from "../../ui/language.ts";
import { add, remove } from "../../ui/rule-actions.ts";
import { Select } from "../../ui/select.tsx";
import { rules } from "../../ui/state.ts";
import { Card } from "../card.tsx";
import { LongList } from "../long-list.tsx";
import { RuleForm } from "./form.tsx";
import { describeScope, TYPE_LABELS } from "./labels.ts";
import { RuleRow } from "./row.tsx";

const TEXT = localize({
  ja: {
    intro: "ルールはモデルの判定より優先されます。NGと許可の両方に一致したコメントは表示されます。",
    add: "ルールを追加",
    list: "登録済みのルール",
    search: "ルールを検索",
    type: "種類で絞り込む",
    allTypes: "すべての種類",
    count: (found: string, total: string) => `${total}件中 ${found}件`,
    deleteFound: "まとめて削除",
    none: "ルールはまだありません。",
    importLink: "ほかのツールから取り込む",
    tooSlow: "次の正規表現は処理が重すぎるため無効にしました。書き直すか削除してください。",
  },
  en: {
    intro: "Rules outrank the model. A comment that matches both a block rule and an allow rule is shown.",
    add: "Add a rule",
    list: "Your rules",
    search: "Search rules",
    type: "Show only",
    allTypes: "All types",
    count: (found, total) => `${found} of ${total}`,
    deleteFound: "Delete these",
    none: "You have no rules yet.",
    importLink: "Import from another tool",
    tooSlow: "These regexes took too long and were disabled. Please rewrite or delete them.",
  },
});

const query = signal("");
const shownType = signal<Rule["type"] | "all">("all");

/** Folding every rule is slow, so it waits for the first search and is kept until the rules change. */
const searchTexts = computed(() =>
  rules.current.value.map((rule) => fold(`${spellPattern(rule)}\n${describeScope(rule) ?? ""}`)),
);

/** Newest first. */
const found = computed(() => {
  const wanted = fold(query.value.trim());
  return rules.current.value
    .filter(
      ({ type }, index) =>
        (shownType.value === "all" || type === shownType.value) &&
        (wanted === "" || searchTexts.value[index]?.includes(wanted)),
    )
    .reverse();
});

function SlowRuleNotice(): JSX.Element | null {
  const slow = rules.current.value.filter(({ disabled }) => disabled === "tooSlow");
  if (slow.length === 0) return null;
  return (
    <div class="notice problem" role="alert">
      <p>
        {TEXT.tooSlow}
        <br />
        <code>{slow.map(spellPattern).join("\n")}</code>
      </p>
    </div>
  );
}

function RuleList(): JSX.Element {
  const total = rules.current.value.length;
  // One stray click must not delete every rule.
  const isNarrowed = query.value.trim() !== "" || shownType.value !== "all";
  if (total === 0) {
    return (
      <p class="muted">
        {TEXT.none} <a href="#transfer">{TEXT.importLink}</a>
      </p>
    );
  }
  return (
    <>
      <div class="row">
        <input
          type="search"
          class="field grow"
          aria-label={TEXT.search}
          placeholder={TEXT.search}
          value={query.value}
          onInput={(event) => (query.value = event.currentTarget.value)}
        />
        <Select
          label={TEXT.type}
          options={{ all: TEXT.allTypes, ...TYPE_LABELS }}
          value={shownType.value}
          onChange={(type) => (shownType.value = type)}
        />
        <span class="muted" role="status">
          {TEXT.count(formatNumber(found.value.length), formatNumber(total))}
        </span>
        <button
          type="button"
          class="button"
          disabled={!isNarrowed || found.value.length === 0}
          onClick={() => remove(found.value)}
        >
          {TEXT.deleteFound}
        </button>
      </div>
      <LongList key={`${shownType.value} ${query.value}`} label={TEXT.list} items={found.value}>
        {(rule) => <RuleRow key={rule.id} rule={rule} />}
      </LongList>
    </>
  );
}

export function Rules(): JSX.Element {
  return (
    <>
      <p class="muted">{TEXT.intro}</p>
      <SlowRuleNotice />
      <Card title={TEXT.add}>
        <RuleForm onSave={(rule) => add([rule])} />
      </Card>
      <Card title={TEXT.list}>
        <RuleList />
      </Card>
    </>
  );
}
