import type { JSX } from "preact";
import browser from "webextension-polyfill";
import { LISTED_LIVE_COMMENTS, type Problem } from "../messages/view.ts";
import { spellPattern } from "../rules/notation.ts";
import { formatNumber, localize } from "../ui/language.ts";
import { saveProblem } from "../ui/saving.ts";
import { rules, settings } from "../ui/state.ts";
import { isFirstWatch, view } from "./state.ts";

const PROBLEMS = localize<Record<Problem["cause"], string>>({
  ja: {
    model:
      "モデルを読み込めませんでした。判定できなかったコメントはそのまま表示します。直らない場合は拡張機能を入れ直してください。",
    silent: "モデルから応答がありませんでした。判定できなかったコメントはそのまま表示します。",
    rules: "ルールを適用できませんでした。ページを再読み込みしてください。",
    extras: "名前や読みやすさを調べるモデルが動かなかったため、これらの設定を適用できていません。",
    late: "判定が時間内に終わらなかったため、途中までの結果で表示しています。",
    tooLarge: "コメントが多すぎるため（上限は20万件・64MB）、フィルターせずに表示しています。",
    requestFailed: "ニコニコからコメントを取得できなかったようです。ページを再読み込みしてください。",
    unknownReply:
      "形式を読み取れなかったコメントは、フィルターせずに表示しています。ニコニコの仕様が変わった可能性があります。",
    unknownVideo:
      "動画の情報を読み取れませんでした。フィルターは動いていますが、ジャンル別の設定や動画を限定したルールは使えず、設定の変更は再読み込み後に反映されます。",
    needsReload: "設定の変更を画面に反映できませんでした。ページを再読み込みすると反映されます。",
    noStream:
      "このページではコメントの受信を確認できていません。放送中でないか、ニコニコの仕様が変わった可能性があります。",
    internal: "予期しないエラーが起きたため、フィルターせずに表示しています。",
  },
  en: {
    model:
      "The model could not be loaded, so unjudged comments are shown. If this goes on, reinstall the extension.",
    silent: "The model did not answer, so unjudged comments are shown.",
    rules: "Your rules could not be applied. Please reload the page.",
    extras: "The model for names, values and reading level failed, so those settings are not fully applied.",
    late: "Judging did not finish in time, so these are the verdicts reached by then.",
    tooLarge: "There are too many comments (the limits are 200,000 and 64 MB), so they are shown unfiltered.",
    requestFailed: "The page could not fetch its comments from Nicovideo. Please reload it.",
    unknownReply:
      "Comments came in an unknown form, so they are shown unfiltered. The site may have changed.",
    unknownVideo:
      "The video's details could not be read. Comments are still filtered, but without genre settings or rules limited to a video, and changes apply after a reload.",
    needsReload: "The change could not be drawn on this page. Reload the page to apply it.",
    noStream:
      "This page has opened no comment stream that Komefurui knows. The broadcast may be off air, or the site may have changed.",
    internal: "Something went wrong, so the comments are shown unfiltered.",
  },
});

const TEXT = localize({
  ja: {
    tooSlow: "処理が重すぎる正規表現を無効にしました。",
    review: "確認する",
    live: "生放送では、設定の変更は次のコメントから反映されます。",
    listed: (count: string) => `一覧に残るのは最新の${count}件です。`,
  },
  en: {
    tooSlow: "A regex rule was too slow, and has been disabled.",
    review: "Review",
    live: "On a broadcast, changes apply from the next comment.",
    listed: (count) => ` The list holds the latest ${count}.`,
  },
});

function ProblemNotice({ cause, detail }: Problem): JSX.Element {
  return (
    <div class="notice problem" role="alert">
      <p>
        {PROBLEMS[cause]}
        {/* An error's own message could quote a comment. */}
        {detail && !isFirstWatch.value && (
          <small lang="en" title={detail}>
            {detail}
          </small>
        )}
      </p>
    </div>
  );
}

function TabNotice(): JSX.Element | null {
  const tab = view.value;
  if (!tab || !settings.current.value.enabled) return null;
  const problem =
    tab.problem ?? (!tab.counts && tab.engine.state === "failed" ? tab.engine.fault : undefined);
  return problem ? <ProblemNotice {...problem} /> : null;
}

function LiveNote(): JSX.Element | null {
  const { page, counts } = view.value ?? {};
  if (page !== "live" || !counts) return null;
  return (
    <p class="muted">
      {TEXT.live}
      {counts.total > LISTED_LIVE_COMMENTS && TEXT.listed(formatNumber(LISTED_LIVE_COMMENTS))}
    </p>
  );
}

function SlowRuleNotice(): JSX.Element | null {
  const slow = rules.current.value.filter(({ disabled }) => disabled === "tooSlow");
  if (slow.length === 0) return null;
  const patterns = slow.map(spellPattern).join(" ");
  return (
    <div class="notice problem" role="alert">
      <p>
        {TEXT.tooSlow}
        <small title={patterns}>{patterns}</small>
      </p>
      <button type="button" class="button" onClick={() => browser.runtime.openOptionsPage()}>
        {TEXT.review}
      </button>
    </div>
  );
}

export function Notices(): JSX.Element {
  const error = saveProblem.value;
  return (
    <>
      {error && (
        <p class="notice problem" role="alert">
          {error}
        </p>
      )}
      <TabNotice />
      <LiveNote />
      <SlowRuleNotice />
    </>
  );
}
