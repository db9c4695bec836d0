import { ANIME, ANIME_COMMENTS, COOKING, COOKING_COMMENTS, commentsOf } from "./site/index.ts";
import { badgeText, popupCounts, storeRules, storeSettings } from "./support/extension.ts";
import { FAULTS, updateExtension } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { WatchPage } from "./support/watch-page.ts";

const { abuse } = COOKING_COMMENTS;

/** Distinct texts, enough to keep the model busy while a fault strikes. */
const crowd = (count, salt = "") =>
  Array.from({ length: count }, (_, i) => ({ body: `${salt}${i}回目の視聴です`, vposMs: i * 50 }));

test("whichever part is stopped in mid-request, the page gets its comments and filtering recovers", async ({
  site,
  session,
  watch,
  openPopup,
  serviceWorker,
}) => {
  test.slow();
  await storeRules(serviceWorker, [{ type: "word", pattern: "合言葉" }]);
  await watch.open(COOKING.id, { paused: true });
  const popup = await openPopup();
  for (const [part, strike] of Object.entries(FAULTS)) {
    await test.step(part, async () => {
      const busy = site.add({ comments: crowd(6000, part) });
      const after = site.add({ comments: [{ body: "うぽつ" }, { body: abuse.body }, { body: "合言葉" }] });
      await watch.open(COOKING.id, { paused: true });
      const held = site.holdComments(busy.id);
      await watch.goTo(busy.id, { wait: false });
      await held.requested;
      const arrived = watch.page.waitForResponse(/v1\/threads/);
      held.release();
      await arrived;
      expect(await strike(session)).toBe(true);
      await watch.waitForComments(busy.id);
      expect((await watch.drawn()).length).toBeGreaterThan(5900);

      await watch.open(after.id, { paused: true });
      await expect.poll(() => popupCounts(popup)).toEqual({ shown: 1, total: 3 });
    });
  }
});

test("after an update under an open tab, its comments pass through and the icon says so", async ({
  session,
  watch,
}) => {
  await watch.open(COOKING.id, { paused: true });
  const updated = await updateExtension(session);
  await expect.poll(() => badgeText(updated)).toBe("!");
  await watch.goTo(ANIME.id);
  expect(await watch.reply()).toEqual(ANIME.reply);
});

test("a page restored from the back/forward cache filters on, with the settings of today", async ({
  page,
  context,
  watch,
  serviceWorker,
}) => {
  await watch.open(COOKING.id, { paused: true });
  const devtools = await context.newCDPSession(page);
  // Playwright loses track of a restored page, so this test speaks to it directly.
  const evaluate = async (expression) =>
    (await devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  await evaluate("addEventListener('pageshow', ({ persisted }) => (window.wasRestored = persisted))");
  await page.goto("chrome://version");
  await storeSettings(serviceWorker, { profile: { hiddenKinds: ["spoiler"] } });
  await evaluate("setTimeout(() => history.back(), 100)");
  await expect.poll(() => evaluate("window.wasRestored").catch(() => false)).toBe(true);

  await evaluate(`document.querySelector('a[href="/watch/${ANIME.id}"]').click()`);
  await expect.poll(() => evaluate("standIn.reply && standIn.videoId")).toBe(ANIME.id);
  const drawn = await evaluate("standIn.drawn.map(({ body }) => body)");
  expect(drawn).toContain(ANIME_COMMENTS.abuse.body);
  expect(drawn).not.toContain(ANIME_COMMENTS.spoiler.body);
});

test("ten tabs at once each get their own verdicts", async ({ site, context, serviceWorker }) => {
  test.slow();
  const tabs = [];
  for (let tab = 0; tab < 10; tab++) {
    // Each video has its insults at other positions, and a different number of them.
    const harmless = crowd(100, `${tab}話の`);
    const comments = harmless.flatMap((comment, i) =>
      i % (tab + 2) ? [comment] : [comment, { body: abuse.body }],
    );
    const video = site.add({ comments });
    const held = site.holdComments(video.id);
    const watch = new WatchPage(await context.newPage());
    await watch.open(video.id, { paused: true, wait: false });
    await held.requested;
    tabs.push({ watch, held, expected: harmless.map(({ body }) => body) });
  }
  await storeSettings(serviceWorker, { profile: { hiddenKinds: ["abuse"] } });
  for (const { held } of tabs) held.release();
  for (const { watch, expected } of tabs) {
    expect(commentsOf(await watch.reply()).map(({ body }) => body)).toEqual(expected);
  }
});

test("forged messages reveal nothing, change nothing and do not pile up", async ({
  page,
  context,
  watch,
  serviceWorker,
}) => {
  await storeRules(serviceWorker, [{ type: "word", pattern: "秘密の言葉" }]);
  await storeSettings(serviceWorker, { profile: { hiddenKinds: ["spoiler"] } });
  const stored = () => serviceWorker.evaluate(() => chrome.storage.local.get());
  const before = await stored();
  await watch.open(COOKING.id, { paused: true });
  await page.evaluate(() => {
    window.forge = (message) =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(data);
        port1.postMessage(message);
        const event = new MessageEvent("komefurui:request", { ports: [port2], cancelable: true });
        if (document.dispatchEvent(event)) resolve(null);
      });
  });

  const answers = await page.evaluate(() =>
    Promise.all(
      [
        null,
        "settings",
        { type: "rules", json: "[]" },
        { type: "ruleRanAway", ruleId: "0" },
        { type: "comments", body: 5 },
        { type: "comments", body: new Uint8Array(65 * 2 ** 20) },
        { type: "watchData", watchId: "x".repeat(1e6), body: "{}" },
      ].map(window.forge),
    ),
  );
  expect(new Set(answers)).toEqual(new Set([null]));

  const devtools = await context.newCDPSession(page);
  const heap = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Runtime.getHeapUsage")).usedSize / 2 ** 20;
  };
  const megabytesBefore = await heap();
  // 80 MB in all, of which the latest videos and replies are kept.
  await page.evaluate(async () => {
    for (let id = 1000; id < 1080; id++) {
      const response = {
        video: { id: `sm${id}`, title: `${id}`.padEnd(500_000) },
        comment: { threads: [{ id }] },
      };
      await window.forge({
        type: "watchData",
        watchId: `sm${id}`,
        body: JSON.stringify({ data: { response } }),
      });
      const threads = [{ id, comments: [{ body: "草", userId: `${id}`.padEnd(500_000) }] }];
      await window.forge({
        type: "comments",
        body: new TextEncoder().encode(JSON.stringify({ data: { threads } })),
      });
    }
  });
  await expect.poll(heap).toBeLessThan(megabytesBefore + 30);

  expect(await stored()).toEqual(before);
  await watch.goTo(ANIME.id);
  expect(await watch.drawnTexts()).not.toContain(ANIME_COMMENTS.spoiler.body);
});
