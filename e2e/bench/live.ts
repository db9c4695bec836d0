import { setTimeout as sleep } from "node:timers/promises";
import { LIVE_HURRY_MS } from "../../src/messages/live.ts";
import type { Inputs } from "./inputs.ts";
import { LiveRig } from "./live-rig.ts";
import { median, quantile } from "./numbers.ts";

const BUSY_RATE = 200;
const RATES = [BUSY_RATE, 750, 1500, 2000, 3000, 4000, 6000];
const SECONDS_PER_ROUND = 3;

const MEMORY_COMMENTS = 1_000_000;
const MEMORY_SAMPLES = 10;
const MEMORY_RATE = 1500;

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

  const byRate: Record<number, object> = {};
  let sustained = 0;
  for (const rate of RATES) {
    const figures = await measure(rate);
    byRate[rate] = figures;
    if (figures.p99_ms >= LIVE_HURRY_MS) break;
    sustained = rate;
  }
  await rig.close();
  return { live: { sustained_per_second: sustained, delay_by_rate: byRate, delay_at_200_filter_off: off } };
}

/** Linux only. Floods, offenders and coverage are on, so that everything that remembers is in use. */
export async function liveMemory(inputs: Inputs): Promise<object> {
  const rig = await LiveRig.start(inputs);
  await rig.configure({ profile: { coverage: 70, floodLimit: 3, offenderFrom: 3 } });
  const samples: Record<number, object> = {};
  const step = MEMORY_COMMENTS / MEMORY_SAMPLES;
  for (let sample = 1; sample <= MEMORY_SAMPLES; sample++) {
    await rig.play(MEMORY_RATE, step);
    await sleep(2000);
    samples[sample * step] = await rig.megabytes();
  }
  const total = await rig.counted();
  await rig.close();
  return { live_memory: { megabytes_after_comments: samples, uncounted_comments: rig.sent - total } };
}
