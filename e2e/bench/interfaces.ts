import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import type { Inputs } from "./inputs.ts";
import { median, repeat } from "./numbers.ts";
import { Rig } from "./rig.ts";
import { TYPICAL } from "./videos.ts";

const COMMENTS = 5000;
const LATER_CHANGES = 15;
/** Longer than the pause between two reports of a tab that is still reading. */
const QUIET_MS = 2500;

declare global {
  interface Window {
    ticks: number[];
  }
}

/** Moves the slider as a drag would, and returns the time. */
function slide(popup: Page, coverage: number): Promise<number> {
  return popup.getByRole("slider").evaluate((slider: HTMLInputElement, value) => {
    const now = Date.now();
    slider.valueAsNumber = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    return now;
  }, coverage);
}

/** The longest gap between the page's timers while `work` runs. */
async function withStall<Result>(page: Page, work: () => Promise<Result>): Promise<[Result, number]> {
  const timer = await page.evaluate(() => {
    window.ticks = [];
    return window.setInterval(() => window.ticks.push(performance.now()), 4);
  });
  const result = await work();
  const ticks = await page.evaluate((timer) => clearInterval(timer) ?? window.ticks, timer);
  return [result, Math.max(...ticks.slice(1).map((tick, i) => tick - (ticks[i] ?? tick)))];
}

/** From opening a part of the popup until the tab has sent its last figures for it. */
async function untilSteady(popup: Page, opener: Locator): Promise<number> {
  const steady = popup.evaluate(
    (quietMs) =>
      new Promise<number>((resolve) => {
        let openedAt = 0;
        let timer: ReturnType<typeof setTimeout>;
        addEventListener("click", () => (openedAt = performance.now()), { once: true, capture: true });
        const observer = new MutationObserver(() => {
          clearTimeout(timer);
          timer = setTimeout(resolve, quietMs, performance.now() - openedAt);
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      }),
    QUIET_MS,
  );
  await opener.click();
  return steady;
}

/** The sorts and the names of a whole video, each from opening its part of the popup. */
async function contents(inputs: Inputs, index: number): Promise<Record<string, number>> {
  const rig = await Rig.start();
  await rig.warmUp(TYPICAL);
  await rig.emptyCache();
  await rig.deliver(inputs.video(TYPICAL, index));
  const popup = await rig.session.openPopup();
  await sleep(1000);
  const sortsMs = await untilSteady(popup, popup.getByRole("tab", { name: "In these comments" }));
  const namesMs = await untilSteady(popup, popup.getByRole("button", { name: "Names" }));
  await rig.close();
  return { sorts_ms: sortsMs, names_ms: namesMs };
}

async function round(inputs: Inputs, index: number): Promise<Record<string, number>> {
  const rig = await Rig.start();
  const { page, watch, openPopup } = rig.session;
  await watch.open(rig.site.add({ genre: "anime", comments: inputs.video(COMMENTS, index) }).id, {
    from: 60,
  });
  await sleep(1000);

  const popup = await openPopup();
  const counted = await popup.waitForFunction(
    () => /\d shown/.test(document.body.textContent) && performance.now(),
  );
  const popupMs = Number(await counted.jsonValue());
  // About the time that a hand takes to reach the slider.
  await sleep(500);

  const [firstMs, firstStallMs] = await withStall(page, async () => {
    const takenOver = watch.canvas.evaluate(
      (canvas) =>
        new Promise<number>((resolve) =>
          new MutationObserver(() => canvas.style.clipPath && resolve(Date.now())).observe(canvas, {
            attributes: true,
          }),
        ),
    );
    const movedAt = await slide(popup, 70);
    return (await takenOver) - movedAt;
  });

  const worker = page.workers().at(-1);
  await worker?.evaluate(`{
    self.drawnAt = [];
    const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) { drawnAt.push(Date.now()); send.call(this, message); };
  }`);
  // While it plays, the worker also confirms each reading of the video's clock.
  await watch.pause();
  await sleep(300);
  const later = await repeat(LATER_CHANGES, (step) =>
    withStall(page, async () => {
      const movedAt = await slide(popup, 30 + 4 * step);
      await sleep(300);
      const drawnAt = (await worker?.evaluate<number[]>("drawnAt"))?.find((time) => time >= movedAt);
      return (drawnAt ?? Number.POSITIVE_INFINITY) - movedAt;
    }),
  );
  await rig.close();
  return {
    popup_open_ms: popupMs,
    first_change_ms: firstMs,
    first_change_stall_ms: firstStallMs,
    later_change_ms: median(later.map(([ms]) => ms)),
    later_change_stall_ms: median(later.map(([, stallMs]) => stallMs)),
  };
}

/** The popup, and from its slider to a redrawn overlay, on a video of 5,000 comments. */
export async function interfaces(inputs: Inputs, rounds: number): Promise<object> {
  const results = await repeat(Math.min(rounds, 3), async (index) => ({
    ...(await round(inputs, index)),
    ...(await contents(inputs, index)),
  }));
  const medians = Object.keys(results[0] ?? {}).map((key) => [
    key,
    median(results.map((each) => each[key] ?? 0)),
  ]);
  return { interfaces: Object.fromEntries(medians) };
}
