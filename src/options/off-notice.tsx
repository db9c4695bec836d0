import type { JSX } from "preact";
import { localize } from "../ui/language.ts";
import { editValues } from "../ui/state.ts";

const TEXT = localize({
  ja: { off: "いまはフィルターがオフのため、動画には反映されません。", switchOn: "オンにする" },
  en: { off: "The filter is off, so nothing here affects videos for now.", switchOn: "Switch on" },
});

export function OffNotice(): JSX.Element {
  return (
    <div class="notice">
      <p>{TEXT.off}</p>
      <button type="button" class="button" onClick={() => editValues(() => ({ enabled: true }))}>
        {TEXT.switchOn}
      </button>
    </div>
  );
}
