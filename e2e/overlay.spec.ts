// These tests judge by screenshots. Each comment has a colour of its own, so the colours tell which are drawn.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { ANIME, COOKING_COMMENTS, KIND_LINES, TOPIC_LINES } from "./site/index.ts";
import { warmEngine } from "./support/engine.ts";
import { storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { findColours, findInks, inksOnScreen } from "./support/pixels.ts";
import { openPart, openTab } from "./support/popup.ts";

const { abuse, spoiler, offTopic, onTopic } = COOKING_COMMENTS;

const fixed = (body, colour, second = 10, more = {}) => ({
  body,
  commands: ["ue", colour],
  vposMs: second * 1000,
  ...more,
});
const script = (body, commands, second) => ({ fork: "owner", body, commands, vposMs: second * 1000 });

const expectInks = (watch, inks) => expect.poll(() => inksOnScreen(watch)).toBe(inks);
const chipOf = (page) => page.getByRole("button", { name: "Reload and resume" });
const filterOf = (popup) => popup.getByRole("switch", { name: "Filter" });
const toggle = (popup, name) => popup.locator("label").filter({ hasText: name }).click();
const inkWidth = async (watch, ink) => {
  const { left = 0, right = 0 } = (await findInks(watch))[ink] ?? {};
  return right - left;
};

async function expectSiteCanvas(watch) {
  await expect(watch.canvas).toHaveCSS("clip-path", "none");
}

async function expectOverlay(watch) {
  await expect(watch.canvas).not.toHaveCSS("clip-path", "none");
}

test("a change in the popup hides and brings back comments at once", async ({
  site,
  page,
  watch,
  openPopup,
}) => {
  const video = site.add({
    comments: [
      fixed("うぽつ", "white"),
      fixed(abuse.body, "red"),
      fixed(spoiler.body, "purple"),
      fixed(offTopic.body, "blue"),
      fixed(onTopic.body, "green"),
      ...TOPIC_LINES.music.map((body) => fixed(body, "cyan")),
    ],
  });
  await watch.open(video.id, { from: 11, paused: true });
  await expectInks(watch, "blue cyan green purple white");
  const eventsAtStart = await watch.playerEvents();
  const popup = await openPopup();
  await expectSiteCanvas(watch);

  await filterOf(popup).click();
  await expectInks(watch, "blue cyan green purple red white");
  await expect(chipOf(page)).toBeVisible();
  await filterOf(popup).click();
  await expectInks(watch, "blue cyan green purple white");
  await expectSiteCanvas(watch);
  await expect(chipOf(page)).toBeHidden();

  await toggle(popup, "Spoilers");
  await expectInks(watch, "blue cyan green white");
  await openPart(popup, "Topics");
  await toggle(popup, "Trains");
  await expectInks(watch, "cyan green white");
  await toggle(popup, "Trains");
  await expectInks(watch, "blue cyan green white");

  const full = await findInks(watch);
  await popup.getByRole("slider").fill("10");
  await expect.poll(() => inksOnScreen(watch)).toMatch(/^\w+$/);
  await popup.getByRole("slider").fill("100");
  await expect.poll(() => findInks(watch)).toEqual(full);

  await openTab(popup, "Basics");
  await toggle(popup, "Spoilers");
  await expectInks(watch, "blue cyan green purple white");
  await expectSiteCanvas(watch);
  expect(await watch.playerEvents()).toEqual(eventsAtStart);
  expect(await watch.received()).toHaveLength(1);
});

test("the overlay obeys uploader scripts and the site's NG lists", async ({
  site,
  page,
  watch,
  openPopup,
}) => {
  const plain = (body, second) => ({ body, commands: ["ue"], vposMs: second * 1000 });
  const video = site.add({
    viewerNg: [
      { type: "word", source: "禁句ng" },
      { type: "id", source: "banned" },
      { type: "command", source: "ue yellow" },
    ],
    ownerNg: [{ source: "*伏せ", destination: "■" }],
    comments: [
      fixed(abuse.body, "red"),
      fixed("これは禁\n句NGです", "blue"),
      fixed("こんにちは", "cyan", 10, { userId: "banned" }),
      fixed("こんばんは", "purple", 10, { score: -5000 }),
      fixed("ここは伏せておいてほしいところです", "green"),
      fixed("黄色は隠れます", "yellow"),
      fixed("こちらは出ます", "white"),
      script("＠デフォルト", ["green", "@5"], 20),
      ...[19, 21, 26].map((second) => plain("いいね", second)),
      script("＠置換 たま ■■■■■■■■■■", ["@5"], 30),
      ...[31, 36].map((second) => fixed("たま", "cyan", second)),
      script("＠コメント禁止", ["@2"], 41),
      fixed("しずかに", "cyan", 40),
      { ...script("投稿者より", ["shita", "purple", "@60"], 50) },
      ...["red", "green", "blue"].map((ink) => ({
        body: "■■■\n■■■",
        commands: ["ca", "ue", ink],
        vposMs: 100_000,
        userId: "artist",
      })),
    ],
  });
  await watch.open(video.id, { from: 11, paused: true });
  await expectInks(watch, "green white");
  const popup = await openPopup();
  await filterOf(popup).click();
  await expectInks(watch, "green red white");
  expect(await inkWidth(watch, "green")).toBeLessThan(0.06);

  const editNgList = (...edit) => page.evaluate((args) => window.standIn.editNgList(...args), edit);
  await editNgList("POST", { type: "word", source: "こちらは" });
  await expectInks(watch, "green red");
  await editNgList("DELETE", { type: "word", source: "こちらは" });
  await expectInks(watch, "green red white");

  // Out of order on purpose: a script must apply by its time, not by what was drawn before.
  for (const [second, inks] of [
    [27, "white"],
    [21.5, "green white"],
    [19.5, "white"],
    [42, ""],
    [40.5, "cyan"],
    [101, "blue green purple red"],
  ]) {
    await watch.seek(second);
    await expectInks(watch, inks);
  }
  const { red, green, blue } = await findInks(watch);
  expect([red.left, green.left]).toEqual([expect.closeTo(blue.left), expect.closeTo(blue.left)]);
  expect([red.bottom < green.top, green.bottom < blue.top]).toEqual([true, true]);

  await watch.seek(32);
  await expect.poll(() => inkWidth(watch, "cyan")).toBeGreaterThan(0.2);
  await watch.seek(37);
  await expect.poll(() => inkWidth(watch, "cyan")).toBeCloseTo(0.07, 1);

  // Posting makes the site fetch again, so its own canvas is right once more.
  await watch.seek(10.5);
  await watch.post("いま書きました", "shita cyan");
  await expectInks(watch, "cyan green red white");
  await expectSiteCanvas(watch);
  await filterOf(popup).click();
  await expectInks(watch, "cyan green white");
  await expectOverlay(watch);
});

test("the overlay follows the player", async ({ site, page, watch, openPopup }) => {
  const video = site.add({
    comments: [
      fixed(abuse.body, "red"),
      ...Array.from({ length: 60 }, (_, second) => ({
        body: "ながれる",
        commands: ["green"],
        vposMs: (20 + second) * 1000,
      })),
    ],
  });
  await watch.open(video.id, { from: 11, paused: true });
  const popup = await openPopup();
  await filterOf(popup).click();
  await expectInks(watch, "red");
  const { red: inWindow } = await findInks(watch);
  const expectSamePlace = async (minPixels) => {
    await expect.poll(async () => (await findInks(watch)).red?.pixels).toBeGreaterThan(minPixels);
    await expect
      .poll(async () => (await findInks(watch)).red)
      .toMatchObject({
        left: expect.closeTo(inWindow.left, 1.7),
        bottom: expect.closeTo(inWindow.bottom, 1.7),
      });
  };

  for (const name of ["全画面", "ブラウザ内最大化"]) {
    await page.getByRole("button", { name }).click();
    await expectSamePlace(inWindow.pixels * 1.2);
    if (name === "全画面") await expect(chipOf(page)).toBeHidden();
    await page.mouse.move(400, 300);
    await expect(chipOf(page)).toBeVisible();
    await page.getByRole("button", { name }).click();
    await expect.poll(async () => (await findInks(watch)).red).toEqual(inWindow);
  }
  await page.setViewportSize({ width: 1100, height: 720 });
  await expectSamePlace(0);

  await page.getByLabel("コメントを非表示にする").click();
  await expectInks(watch, "");
  await page.getByLabel("コメントを表示する").click();
  await expectInks(watch, "red");
  await page.getByLabel("コメントの透過").selectOption("0.6");
  await expect.poll(() => findColours(watch, { faint: [166, 18, 24] })).toHaveProperty("faint");
  await expectInks(watch, "");
  await page.getByLabel("コメントの透過").selectOption("1");

  // The advert would cover comments anyway, so make it see-through.
  await page.locator("#nv_watch_VideoAdContainer").evaluate((adverts) => (adverts.style.opacity = "0"));
  await expectInks(watch, "red");
  await page.getByRole("button", { name: "広告を流す" }).click();
  await expectInks(watch, "");
  await expectInks(watch, "red");

  await watch.seek(18);
  await page.getByLabel("再生速度").selectOption("2");
  await watch.play();
  await expectInks(watch, "green");
  await watch.pause();
  await expect(async () => expect(await findInks(watch)).toEqual(await findInks(watch))).toPass();

  await watch.seek(11);
  await watch.canvas.evaluate((canvas) => {
    const layer = document.createElement("div");
    layer.dataset.name = "comment";
    layer.append(document.createElement("canvas"));
    canvas.parentElement.replaceWith(layer);
  });
  await expectOverlay(watch);
  await expectInks(watch, "red");

  await watch.goTo(ANIME.id);
  await expectSiteCanvas(watch);
  await expect(chipOf(page)).toBeHidden();
  await filterOf(popup).click();
  await expectOverlay(watch);
  await expect.poll(() => inksOnScreen(watch)).toContain("white");
});

test("the sponsor screen and translucent layers", async ({ site, page, watch, openPopup }) => {
  const video = site.add({
    duration: 120,
    sponsorSeconds: 20,
    translucentForks: ["easy"],
    comments: [
      fixed(abuse.body, "red", 118),
      fixed("うすい", "white", 118, { fork: "easy" }),
      fixed("提供です", "green", 122, { commands: ["ue", "green", "@15"] }),
      fixed("おつ", "cyan", 150),
    ],
  });
  await watch.open(video.id, { from: 119, paused: true });
  await filterOf(await openPopup()).click();
  await expectInks(watch, "red");
  expect(await findColours(watch, { faint: [142, 148, 156] })).toHaveProperty("faint");

  const bar = page.locator(".seek");
  const { width } = await bar.boundingBox();
  const seekOnBar = (second) => bar.click({ position: { x: (width * second) / 140, y: 3 } });
  await seekOnBar(138.5);
  await expectInks(watch, "cyan");
  await seekOnBar(121.5);
  await expectInks(watch, "");
  await page.getByLabel("再生する").click();
  await expectInks(watch, "green");
  await page.getByLabel("一時停止する").click();
  await seekOnBar(119.5);
  await expectInks(watch, "red");

  // Without a seek bar the video's end is the end, and no comment is lost.
  await bar.getByRole("slider").evaluate((slider) => slider.removeAttribute("aria-label"));
  await expectInks(watch, "cyan green red");
  await expectOverlay(watch);
});

test("peeking, flood marks and the strip", async ({ site, page, watch, serviceWorker }) => {
  const change = (settings) => storeSettings(serviceWorker, settings);
  const video = site.add({
    genre: "game",
    duration: 120,
    sponsorSeconds: 30,
    comments: [
      fixed(abuse.body, "blue"),
      fixed(KIND_LINES.abuse[0], "cyan", 90, { score: -9000 }),
      ...Array.from({ length: 12 }, () => fixed("草", "green")),
      ...TOPIC_LINES.games.map((body) => fixed(body, "white", 90)),
    ],
  });
  const profile = { floodLimit: 1 };
  await change({ profile });
  await watch.open(video.id, { from: 11, paused: true });
  await expectInks(watch, "green");
  expect(await inkWidth(watch, "green")).toBeLessThan(0.05);

  await change({ profile, floodMarks: true });
  await expect.poll(() => inkWidth(watch, "green")).toBeGreaterThan(0.08);
  await expect(chipOf(page)).toBeHidden();

  await change({ profile, peek: true });
  const dimmed = { toxic: [166, 72, 78], flood: [166, 124, 61] };
  await expect.poll(async () => Object.keys(await findColours(watch, dimmed))).toEqual(["toxic", "flood"]);
  await expectInks(watch, "green");

  await page.setViewportSize({ width: 820, height: 720 });
  const rightOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().right);
  const lastEntry = page.getByText("Coverage");
  await expect.poll(async () => (await rightOf(watch.stage)) - (await rightOf(lastEntry))).toBeGreaterThan(0);
  await page.setViewportSize({ width: 1280, height: 720 });

  await watch.seek(91);
  await expectInks(watch, "white");
  expect(await findColours(watch, dimmed), "what the site hides").not.toHaveProperty("toxic");

  await change({ profile, seekStrip: true });
  await expectSiteCanvas(watch);
  await page.getByRole("button", { name: "全画面" }).click();
  const findStrip = async () => (await findColours(watch, { strip: [50, 167, 157] })).strip;
  await expect(async () => {
    await watch.stage.hover();
    // In fullscreen the seek bar is wider than the picture, and it counts the sponsor screen.
    const [bar, stage] = [await page.locator(".seek").boundingBox(), await watch.stage.boundingBox()];
    const { left, right } = await findStrip();
    const peak = stage.x + (stage.width * (left + right)) / 2;
    expect(((peak - bar.x) / bar.width) * 150).toBeCloseTo(90.6, 0);
  }).toPass();
  await expect.poll(findStrip).toBeUndefined();
});

test("the site's canvas comes back when the overlay dies", async ({ site, page, watch, openPopup }) => {
  const video = site.add({
    comments: [fixed(abuse.body, "red"), script("ずっと表示", ["shita", "green", "@600"], 0)],
  });
  await watch.open(video.id, { from: 11, paused: true });
  await filterOf(await openPopup()).click();
  await expectInks(watch, "green red");
  await expectOverlay(watch);

  await page
    .workers()
    .find((worker) => worker.url().startsWith("chrome-extension:"))
    .evaluate(() => self.close());
  await watch.play();
  await expectSiteCanvas(watch);
  await expectInks(watch, "green");
});

test.describe("where the overlay cannot start", () => {
  const removeOverlay = async (folder) => {
    await rm(join(folder, "src/overlay"), { recursive: true });
  };
  test.use({ modifiedExtension: { edit: removeOverlay } });

  test("the chip reloads and resumes", async ({ site, page, watch, openPopup, serviceWorker }) => {
    await warmEngine(serviceWorker);
    const video = site.add({ comments: [fixed("うぽつ", "green", 70), fixed(abuse.body, "red", 70)] });
    await watch.open(video.id, { paused: true });
    await watch.seek(71.5);
    await expectInks(watch, "green");
    await filterOf(await openPopup()).click();
    await expect(chipOf(page)).toBeVisible();
    await expectInks(watch, "green");

    await chipOf(page).click();
    await page.waitForURL(/from=71/);
    await watch.waitForComments();
    await expectInks(watch, "green red");
    await expect(chipOf(page)).toBeHidden();
  });
});
