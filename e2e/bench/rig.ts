import { setTimeout as sleep } from "node:timers/promises";
import type { Worker } from "@playwright/test";
import type { TabView } from "../../src/messages/view.ts";
import { type CommentDraft, makeReply, StandInSite } from "../site/index.ts";
import { badgeText, storeSettings, warmEngine } from "../support/extension.ts";
import { launch, type Session } from "../support/session.ts";

declare global {
  interface Window {
    /** Served in place of the network's reply, so that the harness's own transport is not timed. */
    cannedReply?: Uint8Array;
  }
}

const THREAD = "1900000000";
const COMMENT_URL = "https://public.nvcomment.nicovideo.jp/v1/threads?pc=1";

export interface Round {
  /** From the page's fetch to its filtered reply. */
  replyMs: number;
  /** The same, unless the deadline was reached: then until BERT had finished. */
  finalMs: number;
  reachedDeadline: boolean;
  /** The longest gap between the page's timers meanwhile. */
  stallMs: number;
}

/** The built extension in Chromium with a warm model, on a paused watch page. */
export class Rig {
  private constructor(
    readonly site: StandInSite,
    readonly session: Session,
    readonly serviceWorker: Worker,
  ) {}

  static async start(): Promise<Rig> {
    const site = new StandInSite();
    const session = await launch({ site, language: "en" });
    // This runs before the extension's hook, which therefore wraps it.
    await session.page.addInitScript(`{
      const network = fetch;
      fetch = async (...args) => (window.cannedReply ? new Response(window.cannedReply) : network(...args));
    }`);
    const rig = new Rig(site, session, await session.serviceWorker());
    await warmEngine(rig.serviceWorker);
    await session.watch.open(site.add({ genre: "anime", reply: makeReply([], THREAD) }).id, { paused: true });
    return rig;
  }

  /** The engine empties its score cache whenever it is reconfigured. */
  async emptyCache(): Promise<void> {
    await storeSettings(this.serviceWorker, { backend: "wasm", lightMode: true });
    await storeSettings(this.serviceWorker, { backend: "wasm" });
    await sleep(200);
  }

  async deliver(comments: CommentDraft[]): Promise<Round> {
    const { page } = this.session;
    await page.evaluate(
      (body) => Object.assign(window, { cannedReply: new TextEncoder().encode(body) }) && null,
      JSON.stringify(makeReply(comments, THREAD)),
    );
    const { startedAt, replyMs, stallMs } = await page.evaluate(async (url) => {
      const start = performance.now();
      const ticks = [start];
      const timer = setInterval(() => ticks.push(performance.now()), 4);
      await fetch(url, { method: "POST" });
      const end = performance.now();
      clearInterval(timer);
      const gaps = [...ticks.slice(1), end].map((tick, i) => tick - (ticks[i] ?? start));
      return { startedAt: performance.timeOrigin + start, replyMs: end - start, stallMs: Math.max(...gaps) };
    }, COMMENT_URL);
    await page.evaluate(() => delete window.cannedReply);

    await sleep(50);
    const reachedDeadline = (await badgeText(this.serviceWorker)) === "!";
    const finalMs = reachedDeadline ? (await this.#whenFinal()) - startedAt : replyMs;
    return { replyMs, finalMs, reachedDeadline, stallMs };
  }

  /** Listens as the popup does, and gives the time at which the late scores were all in. */
  #whenFinal(): Promise<number> {
    return this.serviceWorker.evaluate(async () => {
      const [tab] = await chrome.tabs.query({ url: "https://www.nicovideo.jp/*" });
      const port = chrome.tabs.connect(tab?.id ?? 0, { name: "view" });
      return new Promise<number>((resolve, reject) =>
        port.onMessage.addListener(({ problem, lateChanges }: TabView) => {
          if (problem?.cause === "late" && lateChanges === 0) return;
          port.disconnect();
          if (problem && problem.cause !== "late")
            reject(new Error(`The extension failed: ${problem.cause}`));
          resolve(Date.now());
        }),
      );
    });
  }

  close(): Promise<void> {
    return this.session.context.close();
  }
}
