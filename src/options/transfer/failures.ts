import { messageOf } from "../../core/errors.ts";
import { ImportError, MAX_ENTRIES, MAX_FILE_MB } from "../../imports/errors.ts";
import { BackupError } from "../../settings/backup.ts";
import { formatNumber, localize } from "../../ui/language.ts";

const CAUSES = localize<Record<(ImportError | BackupError)["reason"] | "unreadable", string>>({
  ja: {
    tooLarge: `ファイルが大きすぎます。上限は${MAX_FILE_MB}MBです。`,
    tooMany: `ルールが多すぎます。一度に取り込めるのは${formatNumber(MAX_ENTRIES)}件までです。`,
    notUtf8:
      "テキストとして読み取れません。Shift_JISなどのファイルは、メモ帳などで文字コードをUTF-8にして保存し直してください。",
    emptyFile: "ファイルが空です。",
    brokenJson: "JSONとして読み取れません。ファイルが途中で切れているか、壊れている可能性があります。",
    unknownFormat:
      "対応している形式ではありません。ワードを1行に1つずつ書いたテキストファイルにすると取り込めます。",
    newer: "新しいバージョンのコメふるいで作られたバックアップです。拡張機能を更新してください。",
    damaged: "バックアップの値が欠けているか、正しくありません。",
    unreadable: "ファイルを開けませんでした。",
  },
  en: {
    tooLarge: `The file is too large: the limit is ${MAX_FILE_MB} MB.`,
    tooMany: `The file has too many rules: the limit is ${formatNumber(MAX_ENTRIES)}.`,
    notUtf8:
      "The file cannot be read as text. If it is in Shift_JIS or another encoding, please open it in a text editor and save it as UTF-8.",
    emptyFile: "The file is empty.",
    brokenJson: "The file is not valid JSON. It may have been cut short or damaged.",
    unknownFormat:
      "The file is in none of the known formats. A text file with one word on each line can be imported.",
    newer: "This backup was made by a newer Komefurui. Please update the extension.",
    damaged: "This backup has a missing or bad value.",
    unreadable: "The file could not be opened.",
  },
});

const UNCHANGED = localize({ ja: "何も変更していません。", en: " Nothing was changed." });

export function explainFailure(error: unknown): string {
  const isNamed = error instanceof ImportError || error instanceof BackupError;
  const { reason, detail } = isNamed ? error : { reason: "unreadable" as const, detail: messageOf(error) };
  return CAUSES[reason] + UNCHANGED + (detail ? ` (${detail})` : "");
}
