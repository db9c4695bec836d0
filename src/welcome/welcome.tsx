import type { JSX } from "preact";
import browser from "webextension-polyfill";
import { EngineClient } from "../messages/engine-client.ts";
import { withMember } from "../settings/edits.ts";
import { Presets } from "../ui/controls/presets.tsx";
import { LabelledSwitch } from "../ui/labelled.tsx";
import { localize } from "../ui/language.ts";
import { mount } from "../ui/mount.tsx";
import { editValues, rules, settings, values } from "../ui/state.ts";
import { TryBox } from "../ui/try-box.tsx";
import { SaveProblem } from "../ui/undo-bar.tsx";
import "../ui/page.css";
import "./welcome.css";

const TEXT = localize({
  ja: {
    title: "コメふるいへようこそ",
    lead: "弾幕の楽しさはそのままに、見たくないコメントだけをふるい落とします。",
    ready:
      "準備はできています。ニコニコの動画を開くだけで動きます（開いていたページは再読み込みしてください）。",
    presets: "ふるい方を選ぶ",
    innuendo: {
      label: "軽い下ネタも隠しますか？",
      hint: "「エッッ」「みえ」など、お約束のきわどいノリのことです。露骨なものは、オフのままでも隠します。",
    },
    presetsHint: "あとからツールバーのアイコンでいつでも変えられます。アイコンはピン留めしておくと便利です。",
    tryIt: "試してみる",
    privacy: "コメントは外に送りません",
    privacyBody:
      "判定はすべて、拡張機能に入っているモデルがこの端末の中で行います。コメントも視聴履歴も設定も、どこにも送信しません。",
    options: "ルールの作成・ほかのツールからの取り込み",
  },
  en: {
    title: "Welcome to Komefurui",
    lead: "Keep the fun of danmaku, and sift out the comments that you would rather not see.",
    ready: "It is ready. Just open a video on Nicovideo, or reload one that was already open.",
    presets: "Choose how much to sift",
    innuendo: {
      label: "Hide innuendo too?",
      hint: "Mild, playful dirty jokes, such as エッッ. Explicit remarks are hidden either way.",
    },
    presetsHint: "You can change this at any time from the toolbar icon. Pin it to keep it at hand.",
    tryIt: "Try it",
    privacy: "Nothing leaves your device",
    privacyBody:
      "The model is inside the extension and does all its judging here. No comment, viewing history or setting is sent anywhere.",
    options: "Write rules, or import them from another tool",
  },
});

const engine = new EngineClient();

function hideInnuendo(isHidden: boolean): void {
  editValues(({ hiddenKinds }) => ({ hiddenKinds: withMember(hiddenKinds, "innuendo", isHidden) }));
}

function Welcome(): JSX.Element {
  return (
    <main>
      <header>
        <img src="/icons/128.png" alt="" width={72} height={72} />
        <h1>{TEXT.title}</h1>
        <p class="lead">{TEXT.lead}</p>
        <p class="muted">{TEXT.ready}</p>
      </header>
      <section class="card">
        <h2>{TEXT.presets}</h2>
        <Presets />
        <LabelledSwitch
          {...TEXT.innuendo}
          isOn={values.value.hiddenKinds.includes("innuendo")}
          onChange={hideInnuendo}
        />
        <SaveProblem />
        <p class="muted">{TEXT.presetsHint}</p>
      </section>
      <section class="card">
        <h2>{TEXT.tryIt}</h2>
        <TryBox settings={settings.current} rules={rules.current} engine={engine} />
      </section>
      <section class="card">
        <h2>{TEXT.privacy}</h2>
        <p>{TEXT.privacyBody}</p>
      </section>
      <button type="button" class="button" onClick={() => browser.runtime.openOptionsPage()}>
        {TEXT.options}
      </button>
    </main>
  );
}

await Promise.all([settings.loaded, rules.loaded]);
mount(TEXT.title, <Welcome />);
