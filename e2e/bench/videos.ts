import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { StandInSite } from "../site/index.ts";
import { badgeText } from "../support/extension.ts";
import { launch } from "../support/session.ts";
import type { Inputs } from "./inputs.ts";
import { median, repeat } from "./numbers.ts";
import { Rig, type Round } from "./rig.ts";
import { startStock } from "./stock.ts";

export const TYPICAL = 2500;
const SMALL = 300;
const HUGE = 25_000;

function summarise(rounds: readonly Round[]): object {
  return {
    reply_ms: median(rounds.map(({ replyMs }) => replyMs)),
    final_ms: median(rounds.map(({ finalMs }) => finalMs)),
    longest_stall_ms: median(rounds.map(({ stallMs }) => stallMs)),
    rounds_at_deadline: rounds.filter(({ reachedDeadline }) => reachedDeadline).length,
  };
}

/** From navigation to the filtered reply, in a browser that has never loaded the model. */
async function coldStart(inputs: Inputs, round: number): Promise<number> {
  const site = new StandInSite();
  const session = await launch({ site, language: "en" });
  try {
    // Lets the browser finish starting, and the first-run page open.
    await session.page.waitForTimeout(1500);
    const arrival = session.page.waitForFunction(
      () => window.standIn?.received.length > 0 && performance.now(),
      null,
      { polling: 10 },
    );
    await session.watch.open(site.add({ genre: "anime", comments: inputs.video(TYPICAL, round) }).id, {
      paused: true,
      wait: false,
    });
    const ms = Number(await (await arrival).jsonValue());
    await session.page.waitForTimeout(100);
    return (await badgeText(await session.serviceWorker())) === "!" ? Number.POSITIVE_INFINITY : ms;
  } finally {
    await session.context.close();
  }
}

/** Whole videos through the extension, interleaved with the stock pipeline on the same comments. */
export async function againstStock(inputs: Inputs, rounds: number): Promise<object> {
  const textsOf = (round: number) => inputs.video(TYPICAL, round).map(({ body }) => body);
  const stock = await startStock(textsOf(0), availableParallelism());
  const rig = await Rig.start();
  await rig.warmUp(TYPICAL);

  const rateOf = ({ reachedDeadline, finalMs }: Round) => (reachedDeadline ? 0 : (1000 * TYPICAL) / finalMs);
  const results = await repeat(rounds, async (round) => {
    const video = inputs.video(TYPICAL, round);
    const ours = await rig.time(video);
    return {
      ours,
      rate: rateOf(ours),
      stock: await stock.rate(textsOf(round)),
      calm: await rig.time(video, "calm"),
      tuned: await stock.tunedRate(textsOf(round)),
    };
  });
  await Promise.all([rig.close(), stock.close()]);

  const coldMs = median(await repeat(rounds, (round) => coldStart(inputs, round)));
  return {
    ratio_vs_stock: median(results.map(({ rate, stock }) => rate / stock)),
    ratio_vs_tuned: median(results.map(({ rate, tuned }) => rate / tuned)),
    calm_ratio_vs_stock: median(results.map(({ calm, stock }) => rateOf(calm) / stock)),
    comments_per_second: median(results.map(({ rate }) => rate)),
    typical_video: summarise(results.map(({ ours }) => ours)),
    under_calm: summarise(results.map(({ calm }) => calm)),
    stock: {
      comments_per_second: median(results.map(({ stock }) => stock)),
      tuned_comments_per_second: median(results.map(({ tuned }) => tuned)),
      threads: stock.threads,
      batch_size: stock.batchSize,
      load_ms: stock.loadMs,
    },
    cold_start: { ms: coldMs, ratio_vs_stock_load: coldMs / stock.loadMs },
  };
}

/** How the time grows with the video, on lines that are all distinct. */
export async function bySize(inputs: Inputs, rounds: number): Promise<object> {
  const rig = await Rig.start();
  const sizes = [SMALL, TYPICAL, HUGE];
  await rig.warmUp(TYPICAL);
  const results = await repeat(Math.min(rounds, 3), () =>
    repeat(sizes.length, (i) => rig.time(inputs.distinct(sizes[i] ?? 0))),
  );
  await rig.close();

  const at = (size: number) => results.flatMap((round) => round[sizes.indexOf(size)] ?? []);
  const perComment = (size: number) => median(at(size).map(({ finalMs }) => finalMs)) / size;
  return {
    distinct_lines: Object.fromEntries(sizes.map((size) => [size, summarise(at(size))])),
    time_per_comment_25000_vs_2500: perComment(HUGE) / perComment(TYPICAL),
  };
}

/** With one core taken by another process, as a playing video takes it. */
export async function withBusyCore(inputs: Inputs, rounds: number): Promise<object> {
  const rig = await Rig.start();
  await rig.warmUp(TYPICAL);
  const results = await repeat(rounds, async (round) => {
    const idle = await rig.time(inputs.video(TYPICAL, round));
    const hog = spawn(process.execPath, ["--eval", "for (;;);"]);
    return { idle, busy: await rig.time(inputs.video(TYPICAL, round)).finally(() => hog.kill()) };
  });
  await rig.close();
  const slowdown = median(results.map(({ idle, busy }) => busy.finalMs / idle.finalMs));
  return { one_core_taken: { ...summarise(results.map(({ busy }) => busy)), time_vs_idle: slowdown } };
}
