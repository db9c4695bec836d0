import { signal } from "@preact/signals-core";
import { messageOf } from "../core/errors.ts";
import { localize } from "./language.ts";

const TEXT = localize({
  ja: {
    newer:
      "新しいバージョンのコメふるいで保存されたデータのため、変更できません。拡張機能を更新してください。",
    full: "保存容量がいっぱいのため、変更を保存できませんでした。使っていないルールを削除してください。",
    failed: (cause: string) => `変更を保存できませんでした（${cause}）`,
  },
  en: {
    newer: "This data was saved by a newer Komefurui, so it cannot be changed. Please update the extension.",
    full: "Storage is full, so the change was not saved. Please delete rules that you no longer need.",
    failed: (cause) => `The change could not be saved (${cause}).`,
  },
});

function explainSaveError(error: unknown): string {
  // By name, since an error that was sent from another context has lost its class.
  if (error instanceof Error && error.name === "NewerFormatError") return TEXT.newer;
  // Browsers report a full store only in the wording of a plain error.
  return /quota/i.test(messageOf(error)) ? TEXT.full : TEXT.failed(messageOf(error));
}

/** Why this page's last write failed, in the viewer's language. */
export const saveProblem = signal<string | undefined>(undefined);

/** Resolves with whether the write succeeded. */
export async function trySaving(write: () => Promise<unknown>): Promise<boolean> {
  saveProblem.value = await write().then(() => undefined, explainSaveError);
  return saveProblem.value === undefined;
}
