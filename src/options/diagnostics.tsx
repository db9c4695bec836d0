import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { MODEL_VERSION } from "../inference/config.ts";
import { FORMAT_VERSION } from "../settings/format-version.ts";
import { type LastProblem, readLastProblem } from "../settings/last-problem.ts";
import { localize } from "../ui/language.ts";
import { rules, settings } from "../ui/state.ts";
import { engine } from "./engine.ts";
import { writeReport } from "./report.ts";

const TEXT = localize({
  ja: {
    intro:
      "不具合を報告するときに貼り付けてください。コメントの本文、ルールの内容、登録した名前や言葉、動画のタイトル、ユーザーや動画のIDは含まれません。",
    copy: "コピー",
    copied: "コピーしました",
    failed: "コピーできませんでした。テキストを選択してコピーしてください。",
  },
  en: {
    intro:
      "Paste this into a bug report. It holds no comment text, no rule patterns, names or words of yours, and no titles or ids.",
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
  const [copyResult, setCopyResult] = useState<"copied" | "failed">();
  useEffect(() => {
    engine.warm();
    const refresh = () => void readLastProblem().then(setLastProblem);
    refresh();
    browser.storage.onChanged.addListener(refresh);
    return () => browser.storage.onChanged.removeListener(refresh);
  }, []);

  const report = writeReport({
    versions: VERSIONS,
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
