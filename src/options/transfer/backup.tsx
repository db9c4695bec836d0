import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { writeBackup } from "../../settings/backup.ts";
import type { StoredValues } from "../../settings/formats.ts";
import { isSame } from "../../settings/is-same.ts";
import { replaceStored } from "../../settings/store.ts";
import { undoRestore } from "../../settings/undo-restore.ts";
import { formatNumber, localize } from "../../ui/language.ts";
import { trySaving } from "../../ui/saving.ts";
import { rules, settings } from "../../ui/state.ts";
import { perform } from "../../ui/undo-history.ts";
import { Card } from "../card.tsx";

const TEXT = localize({
  ja: {
    title: "バックアップ",
    hint: "設定とルールを1つのファイルに保存します。復元するときは、上の「取り込み」でそのファイルを選びます。",
    save: "バックアップを保存",
    summary: (count: string) =>
      `コメふるいのバックアップです（ルール${count}件）。いまの設定とルールはすべて置き換わります。`,
    inForce: "いまの設定とルールは、このバックアップと同じです。",
    restore: "復元する",
    restored: "バックアップから復元しました",
  },
  en: {
    title: "Backup",
    hint: "Saves your settings and rules in one file. To restore it, choose it under Import.",
    save: "Save a backup",
    summary: (count) => `A Komefurui backup (rules: ${count}). It replaces all your settings and rules.`,
    inForce: "Your settings and rules are the same as this backup.",
    restore: "Restore",
    restored: "The backup is restored",
  },
});

function download(): void {
  const text = writeBackup({ settings: settings.current.value, rules: rules.current.value });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  // Swedish dates are ISO dates, in local time.
  const download = `komefurui-${new Date().toLocaleDateString("sv")}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

function restore(backup: StoredValues): Promise<boolean> {
  let before: StoredValues;
  return perform({
    message: TEXT.restored,
    apply: () => trySaving(async () => (before = await replaceStored(() => backup))),
    undo: () => trySaving(() => replaceStored((now) => undoRestore(before, backup, now))),
  });
}

/** Restoring twice would leave an Undo that brings back only the backup, so the button goes off. */
export function BackupPreview({ backup }: { backup: StoredValues }): JSX.Element {
  const [isRestoring, setRestoring] = useState(false);
  const now = { settings: settings.current.value, rules: rules.current.value };
  const isInForce = useMemo(() => isSame(now, backup), [now.settings, now.rules, backup]);

  async function onClick(): Promise<void> {
    setRestoring(true);
    await restore(backup);
    setRestoring(false);
  }

  return (
    <div class="notice">
      <p role="status">{isInForce ? TEXT.inForce : TEXT.summary(formatNumber(backup.rules.length))}</p>
      <button type="button" class="button primary" disabled={isInForce || isRestoring} onClick={onClick}>
        {TEXT.restore}
      </button>
    </div>
  );
}

export function BackupCard(): JSX.Element {
  return (
    <Card title={TEXT.title} hint={TEXT.hint}>
      <div class="row">
        <button type="button" class="button" onClick={download}>
          {TEXT.save}
        </button>
      </div>
    </Card>
  );
}
