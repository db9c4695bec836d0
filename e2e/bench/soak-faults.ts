import { expect } from "@playwright/test";
import { ANIME, COOKING, commentsOf, makeReply, type StandInSite, type Video } from "../site/index.ts";
import type { Session } from "../support/session.ts";
import { WatchPage } from "../support/watch-page.ts";

/** Runs before a load. What it returns runs after the load. Either throws if another tab loses its reply. */
type Trouble = (
  session: Session,
  site: StandInSite,
  video: Video,
) => Promise<(() => Promise<unknown>) | undefined>;

/** Makes a trouble of a script that runs in one of the extension's pages. */
function inExtension(script: () => Promise<unknown>): Trouble {
  return async ({ openExtensionPage }) => {
    const page = await openExtensionPage("manifest.json");
    await page.evaluate(script);
    await page.close();
    return undefined;
  };
}

const expiredKey: Trouble = async (_, site, video) => void site.failComments(video.id);

const oddComments: Trouble = async (_session, _site, video) => {
  const odd = ["\ud83d", "わこつ".repeat(3334), ""].map((body, i) => ({ body, id: `odd${i}` }));
  video.reply.data.threads.push(...makeReply(odd, video.reply.data.threads[0]?.id).data.threads.slice(1, 2));
  return undefined;
};

const forgedMessages: Trouble = async ({ page }) =>
  void (await page.evaluate(() => {
    for (const body of [5, "{", "x".repeat(1e7)]) {
      const { port1, port2 } = new MessageChannel();
      port1.postMessage({ type: "watchData", watchId: "sm1", body });
      document.dispatchEvent(new MessageEvent("komefurui:request", { ports: [port2] }));
    }
  }));

const corruptStorage = inExtension(() =>
  chrome.storage.local.set({ settings: { version: 1, value: Math.random() } }),
);

const fillStorage = inExtension(async () => {
  const free = chrome.storage.local.QUOTA_BYTES - (await chrome.storage.local.getBytesInUse());
  await chrome.storage.local.set({ ballast: "x".repeat(free - 16) });
});
const emptyStorage = inExtension(() => chrome.storage.local.remove("ballast"));

const fullStorage: Trouble = async (...scene) => {
  await fillStorage(...scene);
  return () => emptyStorage(...scene);
};

/** Nine more tabs get their replies as this load begins. */
const tenTabs: Trouble = async ({ context, page }, site) => {
  const tabs: { watch: WatchPage; release(): void }[] = [];
  for (let tab = 0; tab < 9; tab++) {
    const { requested, release } = site.holdComments(ANIME.id);
    const watch = new WatchPage(await context.newPage());
    await watch.open(ANIME.id, { paused: true, wait: false });
    await requested;
    tabs.push({ watch, release });
  }
  await page.bringToFront();
  for (const { release } of tabs) release();
  return async () => {
    for (const { watch } of tabs) {
      expect(commentsOf(await watch.reply()).length).toBeGreaterThan(0);
      await watch.page.close();
    }
  };
};

/** In a second tab, since Playwright loses track of a restored page. */
const backForwardCache: Trouble = async ({ context, page }) => {
  const watch = new WatchPage(await context.newPage());
  await watch.open(COOKING.id, { paused: true });
  const devtools = await context.newCDPSession(watch.page);
  const evaluate = async (expression: string) =>
    (await devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  await evaluate("window.isOriginal = true");
  await watch.page.goto("chrome://version");
  await evaluate("setTimeout(() => history.back(), 100)");
  await expect.poll(() => evaluate("window.isOriginal").catch(() => false)).toBe(true);
  await evaluate(`document.querySelector('a[href="/watch/${ANIME.id}"]').click()`);
  await expect.poll(() => evaluate("standIn.reply && standIn.videoId")).toBe(ANIME.id);
  await watch.page.close();
  await page.bringToFront();
  return undefined;
};

export const TROUBLES: Record<string, Trouble> = {
  "expired key": expiredKey,
  "odd comments": oddComments,
  "forged messages": forgedMessages,
  "corrupt storage": corruptStorage,
  "full storage": fullStorage,
  "ten tabs": tenTabs,
  "back/forward cache": backForwardCache,
};
