import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Conversion } from "../imports/conversion.ts";
import { convertSiteList } from "../imports/site-list.ts";
import type { SiteNgLists } from "../niconico/site-ng.ts";
import type { Rule } from "../rules/rule.ts";
import { addRules, freshRules, removeRules } from "../settings/rule-edits.ts";
import { REMARK_LABELS } from "../ui/import-remarks.ts";
import { formatNumber, localize } from "../ui/language.ts";
import { Setting } from "../ui/setting.tsx";
import { rules } from "./state.ts";
import { useDetail } from "./tab.ts";

const TEXT = localize({
  ja: {
    label: "ニコニコのNG設定を取り込む",
    entries: (count: string) => `${count}件が登録されています`,
    none: "登録がないか、ログインしていません",
    noVideo: "動画ページで使えます",
    import: "取り込む",
    undo: "元に戻す",
    report: (added: number, known: number, skipped: number) =>
      `追加 ${added}件、登録済み ${known}件、対象外 ${skipped}件`,
  },
  en: {
    label: "Import your Nicovideo NG list",
    entries: (count) => `Entries on the site: ${count}`,
    none: "It is empty, or you are logged out",
    noVideo: "Open a video first",
    import: "Import",
    undo: "Undo",
    report: (added, known, skipped) => `${added} added, ${known} already there, ${skipped} left out`,
  },
});

interface Outcome {
  conversion: Conversion;
  added: Rule[];
}

function Report({ conversion, added, onUndo }: Outcome & { onUndo(): void }): JSX.Element {
  const { skipped } = conversion;
  return (
    <div class="notice">
      <div>
        <p>{TEXT.report(added.length, conversion.rules.length - added.length, skipped.length)}</p>
        {[...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, remarks]) => (
          <p key={reason} class="muted">
            {`${remarks.map(({ text }) => text).join(", ")}: ${REMARK_LABELS[reason]}`}
          </p>
        ))}
      </div>
      {added.length > 0 && (
        <button type="button" class="button" onClick={onUndo}>
          {TEXT.undo}
        </button>
      )}
    </div>
  );
}

function hintFor(items: SiteNgLists["viewer"] | undefined): string {
  if (!items) return TEXT.noVideo;
  return items.length > 0 ? TEXT.entries(formatNumber(items.length)) : TEXT.none;
}

/** Copies the viewer's NG list on the site, which the watch data holds, into rules. */
export function SiteList(): JSX.Element {
  const items = useDetail("siteNgList");
  const [outcome, setOutcome] = useState<Outcome>();

  const importList = async () => {
    const conversion = convertSiteList(items ?? []);
    const added = freshRules(rules.current.value, conversion.rules);
    if (await rules.edit((old) => addRules(old, added))) setOutcome({ conversion, added });
  };
  const undo = async () => {
    if (await rules.edit((old) => removeRules(old, outcome?.added ?? []))) setOutcome(undefined);
  };

  return (
    <div>
      <Setting label={TEXT.label} hint={hintFor(items)}>
        {items?.[0] && (
          <button type="button" class="button" onClick={importList}>
            {TEXT.import}
          </button>
        )}
      </Setting>
      <div aria-live="polite">{outcome && <Report {...outcome} onUndo={undo} />}</div>
    </div>
  );
}
