import { setTimeout as sleep } from "node:timers/promises";
import type { Worker } from "@playwright/test";
import puppeteer, { type Page } from "puppeteer-core";
import { LIVE_URL, LiveServer, SEGMENT_MS, VIEWER } from "../site/live/index.ts";
import { findChromium } from "../support/chromium.ts";
import { settledView, warmEngine } from "../support/engine.ts";
import { storeSettings } from "../support/extension.ts";
import { BUILT_EXTENSION, chromiumArgs } from "../support/session.ts";
import type { Inputs } from "./inputs.ts";
import { isExtensionProcess, residentMemory } from "./memory.ts";

declare global {
  interface Window {
    /** For each chat, the milliseconds from the server's write to the page's read. */
    delays: number[];
    lastText?: string;
  }
}

const TICK_MS = 5;
/** In a typical video 82 % of comments are distinct. */
const REPEAT_EVERY = 5.5;
const REPEATED_LINES = 50;
const DISTINCT_LINES = 100_000;
const POSTERS = 50_000;

/**
 * The built extension with a warm model, on a broadcast whose page reads every chat and draws none.
 * Puppeteer drives it, because Playwright makes the page's process keep a copy of every response.
 */
export class LiveRig {
  sent = 0;
  #segmentStart = performance.now();

  private constructor(
    readonly server: LiveServer,
    readonly page: Page,
    readonly serviceWorker: Worker,
    readonly lines: readonly string[],
  ) {}

  static async start(inputs: Inputs): Promise<LiveRig> {
    const lines = inputs.distinct(DISTINCT_LINES).map(({ body }) => body);
    const server = await LiveServer.start();
    const browser = await puppeteer.launch({
      executablePath: findChromium(),
      enableExtensions: true,
      networkEnabled: false,
      // Playwright too runs without the sandbox, which a container rarely allows.
      args: ["--no-sandbox", ...chromiumArgs(BUILT_EXTENSION), ...server.browserArgs],
    });
    const welcome = await browser.waitForTarget((target) => target.url().includes("/welcome/"));
    await (await welcome.page())?.close();
    const target = await browser.waitForTarget((target) => target.type() === "service_worker");
    // The helpers use only `evaluate`, which the two drivers share.
    const serviceWorker = (await target.worker()) as unknown as Worker;
    await warmEngine(serviceWorker);

    const page = await browser.newPage();
    await page.evaluateOnNewDocument(`
      window.delays = [];
      window.onLiveChat = ({ text, sentAt }) => {
        delays.push(performance.timeOrigin + performance.now() - sentAt);
        window.lastText = text;
      };`);
    await page.goto(`${LIVE_URL}?blind`);
    return new LiveRig(server, page, serviceWorker, lines);
  }

  async configure(settings: object): Promise<void> {
    await storeSettings(this.serviceWorker, { backend: "wasm", ...settings });
    await sleep(500);
  }

  /** Sends chats at an even rate, whether or not the page keeps up. Gives the delays of those that pass. */
  async play(rate: number, count: number): Promise<number[]> {
    const { broadcast } = this.server;
    const start = performance.now();
    for (let done = 0; done < count; await sleep(TICK_MS)) {
      const due = Math.min(count, Math.floor(((performance.now() - start) * rate) / 1000));
      if (due > done) broadcast.say(...Array.from({ length: due - done }, () => this.#nextChat()));
      done = due;
      if (performance.now() - this.#segmentStart < SEGMENT_MS) continue;
      broadcast.advance();
      this.#segmentStart = performance.now();
    }
    const mark = `end ${this.sent++}`;
    broadcast.say({ text: mark, user: VIEWER.hashedUserId });
    await this.page.waitForFunction((mark) => window.lastText === mark, { polling: 100 }, mark);
    return this.page.evaluate(() => window.delays.splice(0));
  }

  /** The hook and the content script run in the page's process. */
  async megabytes(): Promise<object> {
    const browser = await this.page.browser().target().createCDPSession();
    const page = await this.page.createCDPSession();
    await page.send("HeapProfiler.collectGarbage");
    const { usedSize } = await page.send("Runtime.getHeapUsage");
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    await Promise.all([browser.detach(), page.detach()]);
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    return {
      extension_process: await residentMemory(renderers, isExtensionProcess),
      page_process: await residentMemory(renderers, (command) => !isExtensionProcess(command)),
      page_heap: usedSize / 2 ** 20,
    };
  }

  /** The total that the popup would show. */
  async counted(): Promise<number> {
    return (await settledView(this.serviceWorker)).counts?.total ?? 0;
  }

  async close(): Promise<void> {
    await this.page.browser().close();
    this.server.close();
  }

  /** But for the share that repeats, a line comes round again only after the score cache has forgotten it. */
  #nextChat(): { text: string; user: string } {
    const serial = this.sent++;
    const text = this.lines[serial % (serial % REPEAT_EVERY < 1 ? REPEATED_LINES : DISTINCT_LINES)] ?? "";
    return { text, user: `a:${serial % POSTERS}` };
  }
}
