import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { MODEL_VERSION } from "../inference/config.ts";
import { FORMAT_VERSION } from "../settings/format-version.ts";
import { type LastProblem, readLastProblem } from "../settings/last-problem.ts";
import { localize } from "../ui/language.ts";
import { rules, settings } from "../ui/state.ts";
import { checkTab } from "./check-tab.ts";
import { engine } from "./engine.ts";
import { type Facts, writeReport } from "./report.ts";

const TEXT = localize({
  ja: {
    intro:
      "不具合を報告するときに貼り付けてください。コメントの本文、ルールの内容、登録した名前や言葉、動画のタイトル、ユーザーや動画のIDは含まれません。",
    checked: "最後に見ていたニコニコのタブの状態も含まれます。",
    noTab: "ページの不具合を報告するときは、そのページを別のタブで開いてから、この画面に戻ってください。",
    noAnswer: "ニコニコのタブから応答がありません。タブを再読み込みしてから、この画面に戻ってください。",
    copy: "コピー",
    copied: "コピーしました",
    failed: "コピーできませんでした。テキストを選択してコピーしてください。",
  },
  en: {
    intro:
      "Paste this into a bug report. It holds no comment text, no rule patterns, names or words of yours, and no titles or ids.",
    checked: "It includes a check of the Nicovideo tab that you used last.",
    noTab: "To report a problem on a page, open that page in another tab and then come back here.",
    noAnswer: "The Nicovideo tab did not answer. Reload it, and then come back here.",
    copy: "Copy",
    copied: "Copied",
    failed: "The browser did not allow copying. Please select the text and copy it.",
  },
});

const VERSIONS = {
  komefurui: browser.runtime.getManifest().version,
  model: MODEL_VERSION,
  storedFormat: FORMAT_VERSION,
  browser: navigator.userAgent,
};

export function Diagnostics(): JSX.Element {
  const [lastProblem, setLastProblem] = useState<LastProblem>();
  const [tab, setTab] = useState<Facts["tab"]>("checking");
  const [copyResult, setCopyResult] = useState<"copied" | "failed">();
  useEffect(() => {
    engine.warm();
    const refresh = () => void readLastProblem().then(setLastProblem);
    refresh();
    browser.storage.onChanged.addListener(refresh);
    return () => browser.storage.onChanged.removeListener(refresh);
  }, []);
  useEffect(() => {
    const check = () => void checkTab().then(setTab);
    check();
    addEventListener("focus", check);
    return () => removeEventListener("focus", check);
  }, []);

  const report = writeReport({
    versions: VERSIONS,
    tab,
    engine: engine.status.value,
    lastProblem,
    settings: settings.current.value,
    rules: rules.current.value,
  });
  const copy = () =>
    navigator.clipboard.writeText(report).then(
      () => setCopyResult("copied"),
      () => setCopyResult("failed"),
    );
  return (
    <>
      <p class="muted">{TEXT.intro}</p>
      <p class="muted">{tab === "noTab" || tab === "noAnswer" ? TEXT[tab] : TEXT.checked}</p>
      <div class="card">
        <div class="row">
          <button type="button" class="button primary" onClick={copy}>
            {TEXT.copy}
          </button>
          <span class={copyResult === "failed" ? "fault" : "muted"} role="status">
            {copyResult && TEXT[copyResult]}
          </span>
        </div>
        <pre lang="en">{report}</pre>
      </div>
    </>
  );
}
