import type { JSX } from "preact";
import { localize } from "../ui/language.ts";
import { rules, settings } from "../ui/state.ts";
import { TryBox } from "../ui/try-box.tsx";
import { engine } from "./engine.ts";

const INTRO = localize({
  ja: "いまの設定とルールで、コメントがどう判定されるかを確かめられます。「表示する量」「連投を間引く」「弾幕を間引く」「ほかの作品の話を隠す」は動画ごとに決まるため、ここでは働きません。",
  en: "See what your settings and rules make of any text. Coverage, floods, choruses and other works depend on a real video, so they play no part here.",
});

export function Try(): JSX.Element {
  return (
    <>
      <p class="muted">{INTRO}</p>
      <div class="card">
        <TryBox settings={settings.current} rules={rules.current} engine={engine} />
      </div>
    </>
  );
}
