import { effect } from "@preact/signals-core";
import { issueTicket, type PanelApi, type PanelHost, redeemTicket } from "../../messages/panel.ts";
import { connect, messageChannel, notify } from "../../messages/rpc.ts";
import type { Feed } from "../feed.ts";
import { RowTracker } from "./rows.ts";

/** A busy broadcast changes many times a second, which nobody can read. */
const PAUSE_MS = 200;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Keeps the list in a loaded frame true to the feed, until `stopSignal` fires. */
export async function linkPanel(
  frame: HTMLIFrameElement,
  feed: Feed,
  onClose: () => void,
  stopSignal: AbortSignal,
): Promise<void> {
  const { port1: port, port2 } = new MessageChannel();
  const host: PanelHost = { close: () => void onClose() };
  const panel = connect<PanelApi>(messageChannel(port, stopSignal), host);
  const ticket = await issueTicket();
  frame.contentWindow?.postMessage(ticket, frame.src, [port2]);

  let changed = Promise.withResolvers<void>();
  const stop = effect(() => {
    void feed.judged.value;
    changed.resolve();
  });
  stopSignal.addEventListener("abort", () => changed.resolve());

  const tracker = new RowTracker();
  while (!stopSignal.aborted) {
    changed = Promise.withResolvers();
    const judged = feed.judged.value;
    for (const rows of tracker.changedRows(judged?.rows ?? [])) {
      notify(panel.putRows(rows));
      await sleep(0);
    }
    notify(panel.commit(tracker.removedIds, judged !== undefined));
    await Promise.all([changed.promise, sleep(PAUSE_MS)]);
  }
  stop();
  port.close();
  // A frame that was closed at once has left its ticket behind.
  await redeemTicket(ticket);
}
