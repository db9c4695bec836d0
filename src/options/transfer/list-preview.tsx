import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Difference, Remark, SkipReason } from "../../imports/conversion.ts";
import type { ListImport } from "../../imports/read-import.ts";
import { withoutDuplicates } from "../../settings/rule-edits.ts";
import { REMARK_LABELS } from "../../ui/import-remarks.ts";
import { formatNumber, localize } from "../../ui/language.ts";
import { add } from "../../ui/rule-actions.ts";
import { rules } from "../../ui/state.ts";
import { LongList } from "../long-list.tsx";

const QUOTED_LENGTH = 200;

const TEXT = localize({
  ja: {
    summary: (source: string, fresh: string, known: string) =>
      `${source} のリストです。新しいルールは${fresh}件、重複は${known}件です。`,
    wider: "ワードは、全角と半角、大文字と小文字、ひらがなとカタカナを区別せずに一致するようになります。",
    add: "ルールを追加する",
    skipped: "取り込めないもの",
    altered: "動作が変わるもの",
    line: (line: number) => `${line}行目：`,
  },
  en: {
    summary: (source, fresh, known) => `A ${source} list. New rules: ${fresh}. Duplicates: ${known}.`,
    wider: "Words will also match in another width, case or kana.",
    add: "Add these rules",
    skipped: "Cannot be carried over",
    altered: "Will work differently",
    line: (line) => `Line ${line}: `,
  },
});

function Remarks({
  title,
  remarks,
}: {
  title: string;
  remarks: Remark<SkipReason | Difference>[];
}): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <>
      <h4>
        {title} ({formatNumber(remarks.length)})
      </h4>
      <LongList label={title} items={remarks}>
        {({ text, line, reason, detail }, index) => (
          <li key={index}>
            <code>{text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}</code>
            <p class="muted">
              {line && TEXT.line(line)}
              {REMARK_LABELS[reason]}
              {detail && ` (${detail.slice(-QUOTED_LENGTH)})`}
            </p>
          </li>
        )}
      </LongList>
    </>
  );
}

/** What importing would do. The report stays afterwards, for rewriting by hand what was left out. */
export function ListPreview({ source, conversion }: ListImport): JSX.Element {
  const existing = rules.current.value;
  const fresh = useMemo(() => withoutDuplicates(existing, conversion.rules), [existing, conversion]);
  return (
    <>
      <div class="notice">
        <p role="status">
          {TEXT.summary(
            source,
            formatNumber(fresh.length),
            formatNumber(conversion.rules.length - fresh.length),
          )}
        </p>
        <button type="button" class="button primary" disabled={fresh.length === 0} onClick={() => add(fresh)}>
          {TEXT.add}
        </button>
      </div>
      {conversion.rules.some(({ type }) => type === "word") && <p class="muted">{TEXT.wider}</p>}
      <Remarks title={TEXT.skipped} remarks={conversion.skipped} />
      <Remarks title={TEXT.altered} remarks={conversion.altered} />
    </>
  );
}
