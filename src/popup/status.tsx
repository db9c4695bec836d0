import type { JSX } from "preact";
import { withPause } from "../settings/edits.ts";
import { formatNumber, localize } from "../ui/language.ts";
import { settings } from "../ui/state.ts";
import { view } from "./state.ts";
import { tabState } from "./tab.ts";

const TEXT = localize({
  ja: {
    connecting: "確認しています…",
    elsewhere: "ニコニコの動画ページで使えます",
    stale: "ページを再読み込みすると使えます",
    off: "フィルターはオフです",
    paused: (isLive: boolean) => `この${isLive ? "放送" : "動画"}だけオフにしています`,
    loading: "モデルを読み込んでいます…",
    waiting: "コメントを待っています…",
    filtering: "フィルター中",
    failed: "フィルターが完了していません",
    notActive: "生放送のフィルターは動作していません",
    notBegun: "放送はまだ始まっていません",
    stopped: "コメントの受信が止まっています",
    ended: "放送は終了しました",
    pause: (isLive: boolean) => `この${isLive ? "放送" : "動画"}だけオフ`,
    resume: "オンに戻す",
    shown: (shown: string, total: string) => `${total}件中 ${shown}件を表示`,
  },
  en: {
    connecting: "Checking…",
    elsewhere: "Not a Nicovideo video page",
    stale: "Reload the page to start filtering",
    off: "The filter is off",
    paused: (isLive) => `Paused for this ${isLive ? "broadcast" : "video"}`,
    loading: "Loading the model…",
    waiting: "Waiting for comments…",
    filtering: "Filtering",
    failed: "Not fully filtered",
    notActive: "Live filtering is not active",
    notBegun: "The broadcast has not begun",
    stopped: "Comments have stopped coming",
    ended: "The broadcast has ended",
    pause: (isLive) => `Pause for this ${isLive ? "broadcast" : "video"}`,
    resume: "Resume",
    shown: (shown, total) => `${shown} of ${total} shown`,
  },
});

type State = Exclude<keyof typeof TEXT, "pause" | "resume" | "shown">;

function currentState(): State {
  const tab = tabState.value;
  const { enabled, pausedVideos } = settings.current.value;
  if (!enabled) return "off";
  if (typeof tab === "string") return tab;
  if (tab.video && pausedVideos.includes(tab.video.id)) return "paused";
  if (tab.problem?.cause === "noStream") return "notActive";
  if (tab.problem || (!tab.counts && tab.engine.state === "failed")) return "failed";
  if (tab.page === "other") return "elsewhere";
  if (tab.lull) return tab.lull;
  if (tab.counts) return "filtering";
  return tab.engine.state === "loading" ? "loading" : "waiting";
}

export function Status(): JSX.Element {
  const state = currentState();
  const { page, video, counts } = view.value ?? {};
  const isLive = page === "live";
  const isPaused = state === "paused";
  return (
    <div class="status">
      <div role="status">
        <p class={`state ${state}`}>{isPaused ? TEXT.paused(isLive) : TEXT[state]}</p>
        {counts && <p class="tally">{TEXT.shown(formatNumber(counts.shown), formatNumber(counts.total))}</p>}
      </div>
      {video && state !== "off" && (
        <button
          type="button"
          class={isPaused ? "button primary" : "button"}
          onClick={() => settings.edit((old) => withPause(old, video.id, !isPaused))}
        >
          {isPaused ? TEXT.resume : TEXT.pause(isLive)}
        </button>
      )}
    </div>
  );
}
