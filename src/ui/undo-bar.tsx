import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon-button.tsx";
import { localize } from "./language.ts";
import { saveProblem } from "./saving.ts";
import { dismiss, offeredEdit, undoLatest } from "./undo-history.ts";

const TEXT = localize({
  ja: { undo: "元に戻す", dismiss: "閉じる" },
  en: { undo: "Undo", dismiss: "Dismiss" },
});

interface Props {
  /** Moves the focus here after every edit, on a screen where Tab would take too long to. */
  takesFocus?: boolean;
}

export function UndoBar({ takesFocus }: Props): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  const hasOpened = useRef(false);
  const edit = offeredEdit.value;
  // An edit can remove the button that had the focus, and so can the bar's own closing.
  useEffect(() => {
    const target = bar.current?.querySelector("button") ?? bar.current;
    if (edit) hasOpened.current = true;
    const needsFocus = takesFocus || document.activeElement === document.body;
    if (hasOpened.current && needsFocus) target?.focus({ preventScroll: true });
  }, [edit]);
  return (
    <div ref={bar} class="undo-bar" aria-live="polite" tabIndex={-1}>
      {edit && (
        <div class="notice">
          <p>{edit.message}</p>
          <button type="button" class="button" onClick={undoLatest}>
            {TEXT.undo}
          </button>
          <IconButton label={TEXT.dismiss} icon="close" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

/** Why the last edit was not saved. */
export function SaveProblem(): JSX.Element {
  return (
    <div role="alert">
      {saveProblem.value && (
        <div class="notice problem">
          <p>{saveProblem.value}</p>
          <IconButton label={TEXT.dismiss} icon="close" onClick={() => (saveProblem.value = undefined)} />
        </div>
      )}
    </div>
  );
}
