import { setTimeout as sleep } from "node:timers/promises";
import { LIVE_JUDGING_MS } from "../../src/messages/live.ts";
import { StandInSite } from "../site/index.ts";
import { LIVE_URL, LiveServer, SEGMENT_MS, VIEWER } from "../site/live/index.ts";
import { popupCounts, storeSettings, warmEngine } from "../support/extension.ts";
import { launch, type Session } from "../support/session.ts";
import type { Inputs } from "./inputs.ts";
import { extensionMemory, pageMemory } from "./memory.ts";
import { median, quantile } from "./numbers.ts";

declare global {
  interface Window {
    /** For each chat, the milliseconds from the server's write to the page's read. */
    delays: number[];
    lastText?: string;
  }
}

const BUSY_RATE = 200;
const RATES = [750, 1500, 2000, 3000, 4000, 6000];
const SECONDS_PER_ROUND = 3;
const TICK_MS = 5;
/** In a typical video 82 % of comments are distinct. */
const REPEAT_EVERY = 5.5;
const DISTINCT_LINES = 100_000;
const POSTERS = 50_000;

const MEMORY_COMMENTS = 1_000_000;
const MEMORY_SAMPLES = 10;
const MEMORY_RATE = 1500;

/** The built extension with a warm model, on a broadcast whose page reads every chat and draws none. */
class LiveRig {
  sent = 0;
  #segmentStart = performance.now();

  private constructor(
    readonly server: LiveServer,
    readonly session: Session,
    readonly lines: readonly string[],
  ) {}

  static async start(inputs: Inputs): Promise<LiveRig> {
    const lines = inputs.distinct(DISTINCT_LINES).map(({ body }) => body);
    const server = await LiveServer.start();
    const session = await launch({ site: new StandInSite(), language: "en", args: server.browserArgs });
    await server.admit(session.context);
    await warmEngine(await session.serviceWorker());
    await session.page.addInitScript(`
      window.delays = [];
      window.onLiveChat = ({ text, sentAt }) => {
        delays.push(performance.timeOrigin + performance.now() - sentAt);
        window.lastText = text;
      };`);
    await session.page.goto(`${LIVE_URL}?blind`);
    return new LiveRig(server, session, lines);
  }

  async configure(settings: object): Promise<void> {
    await storeSettings(await this.session.serviceWorker(), { backend: "wasm", ...settings });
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
    const { page } = this.session;
    await page.waitForFunction((mark) => window.lastText === mark, mark, { polling: 100 });
    return page.evaluate(() => window.delays.splice(0));
  }

  async close(): Promise<void> {
    await this.session.context.close();
    this.server.close();
  }

  /** A line comes round again only after the score cache has forgotten it, but for the share that repeats. */
  #nextChat(): { text: string; user: string } {
    const serial = this.sent++;
    const text = this.lines[serial % REPEAT_EVERY < 1 ? serial % 50 : serial % this.lines.length] ?? "";
    return { text, user: `a:${serial % POSTERS}` };
  }
}

function summary(delays: readonly number[]) {
  const fifth = Math.ceil(delays.length / 5);
  return {
    median_ms: median(delays),
    p99_ms: quantile(delays, 0.99),
    max_ms: quantile(delays, 1),
    growth_ms: median(delays.slice(-fifth)) - median(delays.slice(0, fifth)),
  };
}

/**
 * Delays run from the server's write to the page's read, so they include the loopback's own. The deadline
 * alone would keep any rate from backing up, so a rate counts as sustained only if 99 % of its chats beat
 * the deadline, and so had their final verdicts.
 */
export async function live(inputs: Inputs, rounds: number): Promise<object> {
  const rig = await LiveRig.start(inputs);
  const measure = async (rate: number) => summary(await rig.play(rate, rate * rounds * SECONDS_PER_ROUND));
  await rig.configure({ enabled: false });
  const off = await measure(BUSY_RATE);
  await rig.configure({});
  await rig.play(BUSY_RATE, BUSY_RATE * SECONDS_PER_ROUND);

  const byRate = { [BUSY_RATE]: await measure(BUSY_RATE) } as Record<number, ReturnType<typeof summary>>;
  let sustained = 0;
  for (const rate of RATES) {
    const figures = await measure(rate);
    byRate[rate] = figures;
    if (figures.p99_ms >= LIVE_JUDGING_MS) break;
    sustained = rate;
  }
  await rig.close();
  return { live: { sustained_per_second: sustained, delay_by_rate: byRate, delay_at_200_filter_off: off } };
}

/** Linux only. Floods, offenders and coverage are on, so that everything that remembers is in use. */
export async function liveMemory(inputs: Inputs): Promise<object> {
  const rig = await LiveRig.start(inputs);
  const { session } = rig;
  await rig.configure({ profile: { coverage: 70, floodLimit: 3, offenderFrom: 3 } });
  const devtools = await session.context.newCDPSession(session.page);
  const samples: Record<number, object> = {};
  const step = MEMORY_COMMENTS / MEMORY_SAMPLES;
  for (let sample = 1; sample <= MEMORY_SAMPLES; sample++) {
    await rig.play(MEMORY_RATE, step);
    await sleep(2000);
    await devtools.send("HeapProfiler.collectGarbage");
    samples[sample * step] = {
      extension_process: await extensionMemory(session),
      page_process: await pageMemory(session),
      page_heap: (await devtools.send("Runtime.getHeapUsage")).usedSize / 2 ** 20,
    };
  }
  const { total } = await popupCounts(await session.openPopup());
  await rig.close();
  return { live_memory: { megabytes_after_comments: samples, uncounted_comments: rig.sent - total } };
}
