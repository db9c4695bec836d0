import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { StoredValues } from "../settings/formats.ts";
import { updateStored, watchStored } from "../settings/store.ts";
import { trySaving } from "./saving.ts";

export interface Editable<Value> {
  /** Shows an edit at once, and goes back to what is stored if saving fails. */
  current: ReadonlySignal<Value>;
  loaded: Promise<void>;
  /** Resolves with whether it was saved. `change` may run more than once, on values from other windows. */
  edit(change: (value: Value) => Value): Promise<boolean>;
}

/** A stored value for a screen to show and change. */
export function editable<Key extends keyof StoredValues>(key: Key): Editable<StoredValues[Key]> {
  const stored = watchStored(key);
  const draft = signal<StoredValues[Key] | undefined>(undefined);
  const current = computed(() => draft.value ?? stored.current.value);
  let unsaved = 0;

  async function edit(change: (value: StoredValues[Key]) => StoredValues[Key]): Promise<boolean> {
    draft.value = change(current.value);
    unsaved++;
    const isSaved = await trySaving(() => updateStored(key, change).then(stored.reload));
    if (--unsaved === 0) draft.value = undefined;
    return isSaved;
  }

  return { current, loaded: stored.loaded, edit };
}
