import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Difference, Remark, SkipReason } from "../../imports/conversion.ts";
import type { ListImport } from "../../imports/read-import.ts";
import type { Rule } from "../../rules/rule.ts";
import { supersededBy, withoutDuplicates } from "../../settings/rule-edits.ts";
import { REMARK_LABELS } from "../../ui/import-remarks.ts";
import { formatNumber, localize } from "../../ui/language.ts";
import { add } from "../../ui/rule-actions.ts";
import { rules } from "../../ui/state.ts";
import { LongList } from "../long-list.tsx";
import { RuleSummary } from "../rules/summary.tsx";

const QUOTED_LENGTH = 200;

const TEXT = localize({
  ja: {
    words: "ワードのリストです。",
    source: (tool: string) => `${tool} のリストです。`,
    counts: (fresh: string, known: string) => `追加するルールは${fresh}件、重複は${known}件です。`,
    arrivingOff: (count: string) => `元のツールでオフになっている${count}件は、オフのまま追加します。`,
    switchingOn: (count: string) => `登録済みでオフになっている${count}件は、オンに切り替わります。`,
    off: "オフのまま追加します",
    fresh: "追加するルール",
    wider: "ワードは、全角と半角、大文字と小文字、ひらがなとカタカナを区別せずに一致するようになります。",
    add: "ルールを追加する",
    skipped: "取り込めないもの",
    altered: "動作が変わるもの",
    line: (line: number) => `${line}行目：`,
  },
  en: {
    words: "A list of words. ",
    source: (tool) => `A ${tool} list. `,
    counts: (fresh, known) => `New rules: ${fresh}. Duplicates: ${known}.`,
    arrivingOff: (count) => ` Arriving switched off, as they are in the file: ${count}.`,
    switchingOn: (count) => ` Yours that are off and will be switched on: ${count}.`,
    off: "Arrives switched off",
    fresh: "Rules to add",
    wider: "Words will also match in another width, case or kana.",
    add: "Add these rules",
    skipped: "Cannot be carried over",
    altered: "Will work differently",
    line: (line) => `Line ${line}: `,
  },
});

interface ListProps<Item> {
  title: string;
  items: Item[];
  children(item: Item, index: number): JSX.Element;
}

function TitledList<Item>({ title, items, children }: ListProps<Item>): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <>
      <h4>
        {title} ({formatNumber(items.length)})
      </h4>
      <LongList label={title} items={items}>
        {children}
      </LongList>
    </>
  );
}

function remarkItem(
  { text, line, reason, detail }: Remark<SkipReason | Difference>,
  index: number,
): JSX.Element {
  return (
    <li key={index}>
      <code>{text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}</code>
      <p class="muted">
        {line && TEXT.line(line)}
        {REMARK_LABELS[reason]}
        {detail && ` (${detail.slice(-QUOTED_LENGTH)})`}
      </p>
    </li>
  );
}

function ruleItem(rule: Rule): JSX.Element {
  return (
    <li key={rule.id} class={rule.disabled ? "row rule off" : "row rule"}>
      <RuleSummary rule={rule} remark={rule.disabled && <p class="muted">{TEXT.off}</p>} />
    </li>
  );
}

/** What importing would do. The report stays afterwards, for rewriting by hand what was left out. */
export function ListPreview({ source, conversion }: ListImport): JSX.Element {
  const existing = rules.current.value;
  const fresh = useMemo(() => withoutDuplicates(existing, conversion.rules), [existing, conversion]);
  const switchingOn = useMemo(() => supersededBy(existing, fresh).length, [existing, fresh]);
  const arrivingOff = fresh.filter(({ disabled }) => disabled).length;
  return (
    <>
      <div class="notice">
        <p role="status">
          {source === "words" ? TEXT.words : TEXT.source(source)}
          {TEXT.counts(formatNumber(fresh.length), formatNumber(conversion.rules.length - fresh.length))}
          {arrivingOff > 0 && TEXT.arrivingOff(formatNumber(arrivingOff))}
          {switchingOn > 0 && TEXT.switchingOn(formatNumber(switchingOn))}
        </p>
        <button type="button" class="button primary" disabled={fresh.length === 0} onClick={() => add(fresh)}>
          {TEXT.add}
        </button>
      </div>
      {conversion.rules.some(({ type }) => type === "word") && <p class="muted">{TEXT.wider}</p>}
      <TitledList title={TEXT.skipped} items={conversion.skipped}>
        {remarkItem}
      </TitledList>
      <TitledList title={TEXT.altered} items={conversion.altered}>
        {remarkItem}
      </TitledList>
      <TitledList title={TEXT.fresh} items={fresh}>
        {ruleItem}
      </TitledList>
    </>
  );
}
