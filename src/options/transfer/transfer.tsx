import { signal } from "@preact/signals-core";
import type { JSX } from "preact";
import { MAX_FILE_MB } from "../../imports/errors.ts";
import { readImportFile } from "../../imports/read-file.ts";
import type { Import } from "../../imports/read-import.ts";
import { localize } from "../../ui/language.ts";
import { Card } from "../card.tsx";
import { BackupCard, BackupPreview } from "./backup.tsx";
import { explainFailure } from "./failures.ts";
import { ListPreview } from "./list-preview.tsx";

const TEXT = localize({
  ja: {
    title: "取り込み",
    hint: `mico、comment-filter2、ZenzaWatch、FutatsumeWatch のファイル、1行に1つずつ書いたワードのリスト、コメふるいのバックアップを読み込めます（${MAX_FILE_MB}MBまで）。ニコニコのNG設定は、動画ページでポップアップから取り込めます。`,
    choose: "ファイルを選ぶ",
  },
  en: {
    title: "Import",
    hint: `Reads files from mico, comment-filter2, ZenzaWatch and FutatsumeWatch, lists with one word on each line, and Komefurui's own backups (up to ${MAX_FILE_MB} MB). For your NG list on Nicovideo, open the popup on a video page.`,
    choose: "Choose a file",
  },
});

/** Outlives the section, so the report is still there after a look at the rules. */
const chosen = signal<{ name: string; content?: Import; failure?: string } | undefined>(undefined);

async function read(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  // Choosing the same file again, once it has been repaired, must count as a change.
  input.value = "";
  chosen.value = await readImportFile(file).then(
    (content) => ({ name: file.name, content }),
    (error) => ({ name: file.name, failure: explainFailure(error) }),
  );
}

export function Transfer(): JSX.Element {
  const { name, content, failure } = chosen.value ?? {};
  return (
    <>
      <Card title={TEXT.title} hint={TEXT.hint}>
        <div class="row">
          <label class="button file">
            {TEXT.choose}
            <input type="file" class="visually-hidden" onChange={(event) => read(event.currentTarget)} />
          </label>
          <span class="muted">{name}</span>
        </div>
        <div role="alert">{failure && <p class="notice problem">{failure}</p>}</div>
        {content?.source === "backup" ? (
          <BackupPreview {...content} />
        ) : (
          content && <ListPreview {...content} />
        )}
      </Card>
      <BackupCard />
    </>
  );
}
