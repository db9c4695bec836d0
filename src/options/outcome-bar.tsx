import type { JSX } from "preact";
import { localize } from "../ui/language.ts";
import { IconButton } from "./icon-button.tsx";
import { outcome } from "./state.ts";

const TEXT = localize({
  ja: { undo: "元に戻す", dismiss: "閉じる" },
  en: { undo: "Undo", dismiss: "Dismiss" },
});

export const UNDO_ID = "undo";

/** The bar is about to go, and would take the keyboard's place in the page with it. */
function leaveBar(): void {
  document.querySelector<HTMLElement>("main h2")?.focus({ preventScroll: true });
}

export function OutcomeBar(): JSX.Element {
  const { message, isProblem, undo } = outcome.value ?? {};
  const notice = message && (
    <div class={isProblem ? "notice problem" : "notice"}>
      <p class="grow">{message}</p>
      {undo && (
        <button
          id={UNDO_ID}
          type="button"
          class="button"
          onClick={() => {
            leaveBar();
            undo();
          }}
        >
          {TEXT.undo}
        </button>
      )}
      <IconButton
        label={TEXT.dismiss}
        icon="close"
        onClick={() => {
          leaveBar();
          outcome.value = undefined;
        }}
      />
    </div>
  );
  return (
    <div class="outcome-bar">
      <div role="status">{!isProblem && notice}</div>
      <div role="alert">{isProblem && notice}</div>
    </div>
  );
}
