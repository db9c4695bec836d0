import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { messageOf } from "../core/errors.ts";
import type { StoredValues } from "../settings/formats.ts";
import { NewerFormatError, updateStored, watchStored } from "../settings/store.ts";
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

export function explainSaveError(error: unknown): string {
  if (error instanceof NewerFormatError) return TEXT.newer;
  // Browsers report a full store only in the wording of a plain error.
  return /quota/i.test(messageOf(error)) ? TEXT.full : TEXT.failed(messageOf(error));
}

export interface Editable<Value> {
  /** Shows an edit at once, and goes back to what is stored if saving fails. */
  current: ReadonlySignal<Value>;
  loaded: Promise<void>;
  /** Why the last edit was not saved, in the viewer's language. */
  error: ReadonlySignal<string | undefined>;
  /** Resolves with whether it was saved. `change` may run more than once, on values from other windows. */
  edit(change: (value: Value) => Value): Promise<boolean>;
}

/** A stored value for a screen to show and change. */
export function editable<Key extends keyof StoredValues>(key: Key): Editable<StoredValues[Key]> {
  const stored = watchStored(key);
  const draft = signal<StoredValues[Key] | undefined>(undefined);
  const error = signal<string | undefined>(undefined);
  const current = computed(() => draft.value ?? stored.current.value);
  let unsaved = 0;

  async function edit(change: (value: StoredValues[Key]) => StoredValues[Key]): Promise<boolean> {
    draft.value = change(current.value);
    unsaved++;
    try {
      await updateStored(key, change);
      await stored.reload();
      error.value = undefined;
    } catch (cause) {
      error.value = explainSaveError(cause);
    }
    if (--unsaved === 0) draft.value = undefined;
    return error.value === undefined;
  }

  return { current, loaded: stored.loaded, error, edit };
}
