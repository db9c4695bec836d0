import { setTimeout as sleep } from "node:timers/promises";
import type { Worker } from "@playwright/test";
import { type CommentDraft, makeReply, StandInSite } from "../site/index.ts";
import { settledView, warmEngine } from "../support/engine.ts";
import { badgeText, storeSettings } from "../support/extension.ts";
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
    // The engine fetches what is stored when it is told of a change, so it must see each one.
    await sleep(200);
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

  /** The time at which the late scores were all in. */
  async #whenFinal(): Promise<number> {
    const { problem } = await settledView(this.serviceWorker);
    if (problem) throw new Error(`The extension failed: ${problem.cause}`);
    return Date.now();
  }

  close(): Promise<void> {
    return this.session.context.close();
  }
}
