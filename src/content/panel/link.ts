import { effect } from "@preact/signals-core";
import { decidingWords } from "../../judge/deciding-words.ts";
import { issueTicket, type PanelApi, type PanelHost, redeemTicket } from "../../messages/panel.ts";
import { connect, messageChannel, notify } from "../../messages/rpc.ts";
import { playheadMs } from "../../niconico/player.ts";
import { profileFor } from "../../settings/active-profile.ts";
import type { Feed } from "../feed.ts";
import { engine, settings } from "../state.ts";
import { RowTracker } from "./rows.ts";

/** A busy broadcast changes many times a second, which nobody can read. */
const PAUSE_MS = 200;
const PLAYHEAD_EVERY_MS = 500;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Keeps the list in a loaded frame true to the feed, until `stopSignal` fires. */
export async function linkPanel(
  frame: HTMLIFrameElement,
  feed: Feed,
  onClose: () => void,
  stopSignal: AbortSignal,
): Promise<void> {
  const { port1: port, port2 } = new MessageChannel();
  const host: PanelHost = {
    close: () => void onClose(),
    decidingWords: (words, kind) =>
      decidingWords(words, kind, { engine, profile: profileFor(settings.value, feed.video.value) }),
  };
  const panel = connect<PanelApi>(messageChannel(port, stopSignal), host);
  const ticket = await issueTicket();
  frame.contentWindow?.postMessage(ticket, frame.src, [port2]);

  let changed = Promise.withResolvers<void>();
  const stop = effect(() => {
    void feed.judged.value;
    void feed.video.value;
    // Rows go out with the fast layer's sorts, and again where BERT disagrees.
    if (settings.value.enabled) feed.read("sorts");
    changed.resolve();
  });
  const sendPlayhead = () => notify(panel.setPlayhead(playheadMs()));
  const timer = setInterval(sendPlayhead, PLAYHEAD_EVERY_MS);
  stopSignal.addEventListener("abort", () => changed.resolve());

  const tracker = new RowTracker();
  while (!stopSignal.aborted) {
    changed = Promise.withResolvers();
    const judged = feed.judged.value;
    const playing = judged && { video: feed.video.value, isLive: feed.page.value === "live" };
    for (const rows of tracker.changedRows(judged?.rows ?? [])) {
      notify(panel.putRows(rows));
      await sleep(0);
    }
    // A first watch must not unveil the next video's rows as far as the last one was played.
    sendPlayhead();
    notify(panel.commit(tracker.removedIds, playing));
    await Promise.all([changed.promise, sleep(PAUSE_MS)]);
  }
  stop();
  clearInterval(timer);
  port.close();
  // A frame that was closed at once has left its ticket behind.
  await redeemTicket(ticket);
}
