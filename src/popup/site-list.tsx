import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Conversion } from "../imports/conversion.ts";
import { convertSiteList } from "../imports/site-list.ts";
import type { SiteNgLists } from "../niconico/site-ng.ts";
import type { Rule } from "../rules/rule.ts";
import { withoutDuplicates } from "../settings/rule-edits.ts";
import { REMARK_LABELS } from "../ui/import-remarks.ts";
import { Labelled } from "../ui/labelled.tsx";
import { formatNumber, localize } from "../ui/language.ts";
import { add } from "../ui/rule-actions.ts";
import { rules } from "../ui/state.ts";
import { useDetail } from "./tab.ts";

const TEXT = localize({
  ja: {
    label: "ニコニコのNG設定を取り込む",
    entries: (count: string) => `${count}件が登録されています`,
    none: "登録がないか、ログインしていません",
    noVideo: "動画ページで使えます",
    import: "取り込む",
    report: (added: number, known: number, skipped: number) =>
      `追加 ${added}件、登録済み ${known}件、対象外 ${skipped}件`,
  },
  en: {
    label: "Import your Nicovideo NG list",
    entries: (count) => `Entries on the site: ${count}`,
    none: "It is empty, or you are logged out",
    noVideo: "Open a video first",
    import: "Import",
    report: (added, known, skipped) => `${added} added, ${known} already there, ${skipped} left out`,
  },
});

interface Imported {
  conversion: Conversion;
  added: Rule[];
}

/** The report is the last thing in a tab that is already full. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function Report({ conversion, added }: Imported): JSX.Element | null {
  const isUndone = withoutDuplicates(rules.current.value, conversion.rules).length > 0;
  if (isUndone) return null;
  const { skipped } = conversion;
  return (
    <div class="notice" ref={bringIntoView}>
      <div>
        <p>{TEXT.report(added.length, conversion.rules.length - added.length, skipped.length)}</p>
        {[...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, remarks]) => (
          <p key={reason} class="muted">
            {`${remarks.map(({ text }) => text).join(", ")}: ${REMARK_LABELS[reason]}`}
          </p>
        ))}
      </div>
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
  const [imported, setImported] = useState<Imported>();

  const importList = async () => {
    const conversion = convertSiteList(items ?? []);
    const added = withoutDuplicates(rules.current.value, conversion.rules);
    if (added.length === 0 || (await add(added))) setImported({ conversion, added });
  };

  return (
    <div>
      <Labelled label={TEXT.label} hint={hintFor(items)}>
        {items?.[0] && (
          <button type="button" class="button" onClick={importList}>
            {TEXT.import}
          </button>
        )}
      </Labelled>
      <div aria-live="polite">{imported && <Report {...imported} />}</div>
    </div>
  );
}
