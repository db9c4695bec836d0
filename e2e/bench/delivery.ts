// Runs in the watch page, in Chromium and in Firefox.
import type { Reply } from "../site/index.ts";

declare global {
  interface Window {
    /** Served in place of the network's reply, so that the harness's own transport is not timed. */
    cannedReply?: Uint8Array;
  }
}

export const THREAD = "1900000000";

/** Must run before the extension's hook, which then wraps it. */
export const SERVE_CANNED_REPLY = `{
  const network = fetch;
  fetch = async (...args) => (window.cannedReply ? new Response(window.cannedReply) : network(...args));
}`;

export interface Delivery {
  startedAt: number;
  /** From the page's fetch to its filtered reply. */
  replyMs: number;
  /** The longest gap between the page's timers meanwhile. */
  stallMs: number;
  receivedIds: string[];
}

export async function fetchComments(json: string): Promise<Delivery> {
  window.cannedReply = new TextEncoder().encode(json);
  // Lets the garbage of handing over the reply be collected.
  await new Promise((resolve) => setTimeout(resolve, 100));
  const start = performance.now();
  const ticks = [start];
  const timer = setInterval(() => ticks.push(performance.now()), 4);
  const response = await fetch("https://public.nvcomment.nicovideo.jp/v1/threads?pc=1", { method: "POST" });
  const end = performance.now();
  clearInterval(timer);
  window.cannedReply = undefined;
  const gaps = [...ticks.slice(1), end].map((tick, i) => tick - (ticks[i] ?? start));
  const { data }: Reply = await response.json();
  return {
    startedAt: performance.timeOrigin + start,
    replyMs: end - start,
    stallMs: Math.max(...gaps),
    receivedIds: data.threads.flatMap(({ comments }) => comments.map(({ id }) => id)),
  };
}
