import type { JSX } from "preact";
import { writeBackup } from "../../settings/backup.ts";
import type { StoredValues } from "../../settings/formats.ts";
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
    restore: "復元する",
    restored: "バックアップから復元しました",
  },
  en: {
    title: "Backup",
    hint: "Saves your settings and rules in one file. To restore it, choose it under Import.",
    save: "Save a backup",
    summary: (count) => `A Komefurui backup (rules: ${count}). It replaces all your settings and rules.`,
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

function restore(backup: StoredValues): void {
  let before: StoredValues;
  void perform({
    message: TEXT.restored,
    apply: () => trySaving(async () => (before = await replaceStored(() => backup))),
    undo: () => trySaving(() => replaceStored((now) => undoRestore(before, backup, now))),
  });
}

export function BackupPreview({ backup }: { backup: StoredValues }): JSX.Element {
  return (
    <div class="notice">
      <p role="status">{TEXT.summary(formatNumber(backup.rules.length))}</p>
      <button type="button" class="button primary" onClick={() => restore(backup)}>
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
