import type { JSX } from "preact";
import { DrawingSwitches } from "../ui/controls/drawing-switches.tsx";
import { Setting } from "../ui/controls/setting.tsx";
import { localize } from "../ui/language.ts";
import { values } from "../ui/state.ts";
import { SiteList } from "./site-list.tsx";

/** The popup has no field for the window's length, so the hint gives it. */
const FLOOD_HINT = localize({
  ja: (seconds: number) => `同じコメントの上限（${seconds}秒あたり）`,
  en: (seconds) => `Copies to show per ${seconds} seconds`,
});

export function More(): JSX.Element {
  return (
    <div class="card divided">
      <div>
        <Setting name="floodLimit" compact hint={FLOOD_HINT(values.value.floodWindowSeconds)} />
        <DrawingSwitches />
      </div>
      <div class="hint-below">
        <Setting name="readingLevel" />
      </div>
      <SiteList />
    </div>
  );
}
