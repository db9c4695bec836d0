import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { ANIME, COOKING, COOKING_COMMENTS, commentsOf, StandInSite } from "../site/index.ts";
import { lessMissing, storeRules } from "../support/extension.ts";
import { FAULTS, updateExtension } from "../support/faults.ts";
import { launch, type Session } from "../support/session.ts";
import type { Inputs } from "./inputs.ts";
import { extensionMemory } from "./memory.ts";
import { median } from "./numbers.ts";
import { TROUBLES } from "./soak-faults.ts";

const LOADS = 500;
const COMMENTS = 1000;
const SAMPLE_EVERY = 100;
/** The hook's deadline, and the time that the page takes to get round to its timer. */
const LATE_MS = 3200;

const VIDEO_IDS = ["sm901", "sm902", "sm903", "sm904", "sm905"];

const plan = fc.record({
  fault: fc.constantFrom(...Object.keys(FAULTS), ...Object.keys(TROUBLES)),
  isFaulty: fc.constantFrom(true, false, false),
  afterMs: fc.integer({ min: 0, max: 150 }),
});

async function pageHeap({ context, page }: Session): Promise<number> {
  const devtools = await context.newCDPSession(page);
  // The stand-in keeps every reply for tests to read.
  await page.evaluate(() => window.standIn.received.splice(0).length);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return usedSize / 2 ** 20;
}

/** Times how long each reply is held: from its hand-over to the extension until the page has it. */
const HOLD_TIMER = `{
  const hooked = fetch;
  let heldAt = 0;
  document.addEventListener("komefurui:request", () => (heldAt = performance.now()));
  fetch = (...args) => hooked(...args).finally(() => {
    if (String(args[0]).includes("/v1/threads")) window.heldMs = performance.now() - heldAt;
  });
}`;

/** One tab goes from video to video without a page load, while parts of the extension are struck at random. */
export async function soak(inputs: Inputs): Promise<object> {
  const site = new StandInSite();
  const session = await launch({ site, language: "en" });
  const { watch, page } = session;
  await storeRules(await session.serviceWorker(), [{ type: "word", pattern: "合言葉" }]);
  for (const id of VIDEO_IDS) site.add({ id });
  const tally = { lost: 0, late: 0, unfiltered: 0 };

  // An update comes first, because the page load that it calls for would hide any growth of the page's heap.
  await watch.open(COOKING.id, { paused: true });
  await updateExtension(session);
  await watch.goTo(ANIME.id);
  if (JSON.stringify(await watch.reply()) !== JSON.stringify(ANIME.reply)) tally.lost++;
  await watch.open(COOKING.id, { paused: true });
  await page.evaluate(HOLD_TIMER);

  const faults: Record<string, number> = {};
  const megabytes: Record<number, object> = {};
  const held: number[] = [];
  for (const [load, step] of fc.sample(plan, { seed: 2525, numRuns: LOADS, unbiased: true }).entries()) {
    const comments = inputs.video(COMMENTS, load).map((draft) => ({ ...draft, body: draft.body + load }));
    const id = VIDEO_IDS[load % VIDEO_IDS.length];
    const video = site.add({ id, comments: [...comments, { body: "うぽつ" }, COOKING_COMMENTS.abuse] });
    const fault = step.isFaulty ? step.fault : "none";
    faults[fault] = (faults[fault] ?? 0) + 1;

    const endTrouble = await TROUBLES[fault]?.(session, site, video);
    const answered = page.waitForResponse(
      (response) => response.url().includes("/v1/threads") && response.ok(),
    );
    await watch.goTo(video.id, { wait: false });
    await answered;
    await sleep(step.afterMs);
    await FAULTS[fault as keyof typeof FAULTS]?.(session);
    await watch.waitForComments(video.id);
    await watch.pause();

    const reply = await watch.reply();
    const bodies = commentsOf(reply).map(({ body }) => body);
    const isWhole = JSON.stringify(reply) === JSON.stringify(lessMissing(video.reply, reply));
    held.push(await page.evaluate<number>("window.heldMs"));
    if (!isWhole || !bodies.includes("うぽつ")) tally.lost++;
    if ((held.at(-1) ?? 0) > LATE_MS) tally.late++;
    if (bodies.includes(COOKING_COMMENTS.abuse.body)) tally.unfiltered++;
    await endTrouble?.();
    site.requests.length = 0;

    if ((load + 1) % SAMPLE_EVERY > 0) continue;
    await sleep(10_000);
    megabytes[load + 1] = { extension: await extensionMemory(session), page_heap: await pageHeap(session) };
  }
  await session.context.close();
  return {
    soak: {
      loads: LOADS,
      faults,
      ...tally,
      held_ms: { median: median(held), longest: Math.max(...held) },
      megabytes,
    },
  };
}
