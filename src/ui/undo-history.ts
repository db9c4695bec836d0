import { computed, signal } from "@preact/signals-core";

/** `apply` and `undo` resolve with whether they were saved. */
export interface UndoableEdit {
  /** What it did, in the viewer's language. */
  message: string;
  apply(): Promise<boolean>;
  undo(): Promise<boolean>;
}

/** This page's edits, the latest last. Only undoing removes one. */
const edits = signal<readonly UndoableEdit[]>([]);
const isDismissed = signal(false);
/** An undo waits for the writes before it, or it could take back the wrong edit. */
let writes: Promise<unknown> = Promise.resolve();

/** The edit that the undo bar offers to take back. */
export const offeredEdit = computed(() => (isDismissed.value ? undefined : edits.value.at(-1)));

export function perform(edit: UndoableEdit): Promise<boolean> {
  const applied = edit.apply().then((isSaved) => {
    if (!isSaved) return false;
    edits.value = [...edits.value, edit];
    isDismissed.value = false;
    return true;
  });
  writes = Promise.allSettled([writes, applied]);
  return applied;
}

/** An edit whose undoing could not be saved stays, so that the viewer can try again. */
export function undoLatest(): Promise<unknown> {
  writes = Promise.allSettled([writes]).then(async () => {
    const latest = edits.value.at(-1);
    if (await latest?.undo()) edits.value = edits.value.filter((edit) => edit !== latest);
  });
  return writes;
}

/** Hides the bar until the next edit, and keeps the history. */
export function dismiss(): void {
  isDismissed.value = true;
}
