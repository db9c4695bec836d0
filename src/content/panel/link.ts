import { effect } from "@preact/signals-core";
import { type FromPanel, issueTicket, redeemTicket } from "../../messages/panel.ts";
import type { Feed } from "../feed.ts";
import { RowTracker } from "./rows.ts";

/** A busy broadcast changes many times a second, which nobody can read. */
const PAUSE_MS = 200;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Keeps the list in a loaded frame true to the feed, until `life` ends. */
export async function linkPanel(
  frame: HTMLIFrameElement,
  feed: Feed,
  onClose: () => void,
  life: AbortSignal,
): Promise<void> {
  const { port1: port, port2 } = new MessageChannel();
  port.onmessage = ({ data }: MessageEvent<FromPanel>) => data.type === "close" && onClose();
  const ticket = await issueTicket();
  frame.contentWindow?.postMessage(ticket, frame.src, [port2]);

  let changed = Promise.withResolvers<void>();
  const stop = effect(() => {
    void feed.judged.value;
    changed.resolve();
  });
  life.addEventListener("abort", () => changed.resolve());

  const tracker = new RowTracker();
  while (!life.aborted) {
    changed = Promise.withResolvers();
    for (const message of tracker.changes(feed.judged.value)) {
      port.postMessage(message);
      await sleep(0);
    }
    await Promise.all([changed.promise, sleep(PAUSE_MS)]);
  }
  stop();
  port.close();
  // A frame that was closed at once has left its ticket behind.
  await redeemTicket(ticket);
}
