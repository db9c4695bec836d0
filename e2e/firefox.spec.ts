import { expect, test } from "@playwright/test";
import type { Browser, Frame } from "puppeteer-core";
import { ANIME, COOKING, COOKING_COMMENTS, commentsOf, StandInSite, watchUrl } from "./site/index.ts";
import { LIVE_URL, LiveServer, VIEWER } from "./site/live/index.ts";
import { lessMissing } from "./support/extension.ts";
import { FIREFOX_POPUP, launchFirefox, standInTab } from "./support/firefox.ts";

let browser: Browser;
test.afterEach(() => browser.close());

/** Retries, as a cold start on a busy machine may miss the deadline. */
function expectFilteredReply(page) {
  return expect(async () => {
    await page.goto(`${watchUrl(COOKING.id)}?paused`);
    const reply = await (await page.waitForFunction(() => window.standIn?.reply)).jsonValue();
    expect(reply).toEqual(lessMissing(COOKING.reply, reply));
    const bodies = commentsOf(reply).map(({ body }) => body);
    expect(bodies).toContain(COOKING_COMMENTS.onTopic.body);
    expect(bodies).not.toContain(COOKING_COMMENTS.abuse.body);
  }).toPass({ timeout: 40_000 });
}

async function openPopup() {
  const popup = await browser.newPage({ type: "window" });
  await popup.goto(FIREFOX_POPUP, { timeout: 3000 }).catch(() => {});
  await popup.waitForSelector("[role=status]");
  return popup;
}

test("Firefox filters the page, and the overlay takes over on a change", async () => {
  browser = await launchFirefox();
  const page = await standInTab(browser, new StandInSite());
  await expectFilteredReply(page);
  const popup = await openPopup();
  await expect
    .poll(() => popup.$eval("[role=status]", (status) => status.textContent))
    .toMatch(/Filtering\d+ of \d+ shown/);

  // The site's canvas is clipped away only once the overlay has drawn a frame.
  await popup.$eval("[role=switch]", (toggle) => toggle.click());
  await page.bringToFront();
  await page.waitForFunction(() => document.querySelector('[data-name="comment"] > canvas').style.clipPath);
});

test("Firefox filters again after its background page was unloaded", async () => {
  browser = await launchFirefox({ "extensions.background.idle.timeout": 4000 });
  const page = await standInTab(browser, new StandInSite());
  await expectFilteredReply(page);
  const popup = await openPopup();
  const backgroundPages = () =>
    popup.evaluate(async () => (await browser.runtime.getContexts({ contextTypes: ["BACKGROUND"] })).length);
  await expect.poll(backgroundPages, { intervals: [250] }).toBe(0);

  // In-page navigation keeps the content script whose port has just died.
  await page.$eval(`a[href="/watch/${ANIME.id}"]`, (link) => link.click());
  await page.waitForFunction((id) => window.standIn.videoId === id && window.standIn.reply, {}, ANIME.id);
  await expect
    .poll(() => popup.$eval("[role=status]", (status) => status.textContent))
    .toMatch(/Filtering(\d+) of (?!\1 )\d+ shown/);
});

test("Firefox shows the comment list, and a rule made there applies", async () => {
  browser = await launchFirefox();
  const page = await standInTab(browser, new StandInSite());
  await expectFilteredReply(page);
  await (await page.waitForSelector("komefurui-button")).click();
  // The driver hears of no navigation in an extension's frame, so each frame is asked.
  let list: Frame;
  await expect(async () => {
    const frames = page.frames();
    const found = await Promise.all(
      frames.map((frame) => frame.evaluate(() => !!document.querySelector(".row"))),
    );
    list = frames[found.indexOf(true)];
    expect(list).toBeDefined();
  }).toPass();
  const hidden = () =>
    list.evaluate(() => Number(document.querySelector("[role=tab]").textContent.split(" ")[1]));
  const press = (selector) =>
    expect(() => list.evaluate((wanted) => document.querySelector(wanted).click(), selector)).toPass();

  const before = await hidden();
  await press(".row .more");
  await press(".actions button");
  await expect.poll(hidden).toBe(before - 1);
  await press(".undo-bar button");
  await expect.poll(hidden).toBe(before);
});

test("Firefox filters a broadcast", async () => {
  const server = await LiveServer.start();
  try {
    browser = await launchFirefox(server.firefoxPrefs);
    const page = await browser.newPage();
    await page.goto(LIVE_URL);
    const { abuse, onTopic } = COOKING_COMMENTS;
    const latest = () =>
      page.$$eval(".live-list div", (rows) => rows.slice(-2).map((row) => row.textContent));
    await expect(async () => {
      const own = `${abuse.body} ${Date.now()}`;
      server.broadcast.say(onTopic.body, abuse.body, { text: own, user: VIEWER.hashedUserId });
      await expect.poll(latest, { timeout: 2000 }).toEqual([onTopic.body, own]);
    }).toPass({ timeout: 40_000 });
  } finally {
    server.close();
  }
});
