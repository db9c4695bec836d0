/** `npm run screenshots [-- FOLDER [SCENE...]]`: the pictures of the docs and the stores, taken on the stand-in. */
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import sharp from "sharp";
import { ANIME, COOKING, commentsOf, StandInSite } from "./site/index.ts";
import { scatter } from "./site/sample/arrange.ts";
import { warmEngine } from "./support/engine.ts";
import { storeRules, storeSettings } from "./support/extension.ts";
import { openList } from "./support/list.ts";
import { sourceFile } from "./support/options.ts";
import { FIRST_RUN_PAGE, launch, OPTIONS_PAGE, type Session } from "./support/session.ts";

const [folder = "docs/images", ...chosenScenes] = process.argv.slice(2);

const STORE_SIZE = { width: 1280, height: 800 };

const RULES = [
  { type: "score", pattern: "-3000" },
  { type: "command", pattern: "big", scope: { type: "tag", value: "実況" }, disabled: "byViewer" },
  { type: "text", pattern: "爆発しろ", action: "allow" },
  { type: "regex", pattern: "^w{20,}$", flags: "i" },
  { type: "word", pattern: "原作では", scope: { type: "genre", value: "anime" } },
];

const SORTS_AND_WORDS = {
  hiddenSorts: ["voice", "inmu"],
  harmlessWords: ["抜いた"],
  series: [{ id: "series:1", title: ANIME.title, firstWatch: true, hiddenSorts: ["source", "predict"] }],
};

/** The anime sample with some model-written names and opinions, which it is short of. */
const TALKATIVE_ID = "so201";
const TALK = [
  ...[
    "ﾐﾙﾌｨｰﾅちゃん好き",
    "ミルフィナちゃんかわいい",
    "ルカくんがんばれ",
    "これガンダムで見たやつだ",
    "この声は花澤香菜さんだな",
  ],
  ...[
    "それは普通に犯罪だから逮捕されるべき",
    "先に弱い敵から倒した方が効率がいいと思う",
    "子供に無理をさせるべきじゃない",
  ],
  ...["この場面は削るべきじゃなかった", "王ならもっと家臣を従わせるべきだろ"],
].flatMap((body, index) => Array.from({ length: 3 + ((index * 2) % 5) }, () => body));

function standInSite(): StandInSite {
  const site = new StandInSite();
  const { reply, ...anime } = ANIME;
  const comments = [
    ...commentsOf(reply).map(({ body, vposMs, commands, userId }) => ({ body, vposMs, commands, userId })),
    ...scatter(TALK, 0, 110),
  ];
  site.add({ ...anime, id: TALKATIVE_ID, comments, viewerNg: [{ type: "word", source: "原作では" }] });
  return site;
}

async function popupOverVideo({ watch, openPopup }: Session, height = 700): Promise<Record<string, Buffer>> {
  await watch.open(COOKING.id, { from: 9, paused: true });
  await watch.page.waitForFunction(() => window.standIn.onScreen.length > 0);
  const video = await watch.page.screenshot({ clip: { x: 0, y: 0, width: 1280, height } });
  const page = await openPopup();
  await page.locator(".tally").waitFor();
  const popup = await page.locator("body").screenshot();
  await page.close();

  const framed = await sharp(popup)
    .extend({ top: 1, right: 1, bottom: 1, left: 1, background: "#8a8e84" })
    .toBuffer();
  const [back, front] = await Promise.all([sharp(video).metadata(), sharp(framed).metadata()]);
  const hero = await sharp(video)
    .composite([{ input: framed, top: 8, left: back.width - front.width - 8 }])
    .toBuffer();
  return { hero, popup };
}

async function commentList({ watch }: Session): Promise<Record<string, Buffer>> {
  await watch.open(COOKING.id, { from: 9, paused: true });
  const list = await openList(watch.page);
  await list.locator(".row .veil").nth(2).click();
  await list.locator("mark").first().waitFor();
  await watch.page.mouse.move(0, 0);
  return { list: await watch.page.screenshot() };
}

async function popupTabs({ watch, openPopup, serviceWorker }: Session): Promise<Record<string, Buffer>> {
  const profile = {
    coverage: 70,
    mutedNames: ["ガンダム"],
    hiddenKinds: ["abuse", "rude", "sexual", "feud"],
  };
  await storeSettings(await serviceWorker(), { profile, hiddenSorts: ["voice"] });
  await watch.open(TALKATIVE_ID, { paused: true });
  const page = await openPopup();
  const tab = (index: number) => page.getByRole("tab").nth(index);
  const part = (index: number) => page.locator("[aria-expanded]").nth(index);
  const shoot = async (opener: Locator, ready: string) => {
    await opener.click();
    await page.locator(ready).first().waitFor();
    await page.getByText(/Reading the comments|調べています/).waitFor({ state: "hidden" });
    await page.mouse.move(0, 0);
    return page.locator("body").screenshot();
  };
  const pictures = {
    sorts: await shoot(tab(1), ".sort"),
    names: await shoot(part(1), ".chip .count"),
    chart: await shoot(part(2), ".examples li"),
    values: await shoot(part(3), ".chart"),
    more: await shoot(tab(2), ".setting"),
  };
  await page.close();
  await storeSettings(await serviceWorker(), {});
  return pictures;
}

async function tryExamples(page: Page): Promise<void> {
  await page.locator("textarea + div button").click();
  await page.locator(".badge").first().waitFor();
}

async function optionsPages({ openExtensionPage, serviceWorker }: Session): Promise<Record<string, Buffer>> {
  await storeRules(await serviceWorker(), RULES);
  await storeSettings(await serviceWorker(), SORTS_AND_WORDS);
  const page = await openExtensionPage(FIRST_RUN_PAGE);
  const shoot = async (width: number, height: number) => {
    await page.setViewportSize({ width, height });
    await page.mouse.move(0, 0);
    return page.screenshot();
  };
  const open = (section: string) => page.goto(new URL(`/${OPTIONS_PAGE}#${section}`, page.url()).href);

  await tryExamples(page);
  const welcome = await shoot(820, 1130);
  await open("rules");
  await page.locator(".rule").first().waitFor();
  const rules = await shoot(1060, 670);
  await open("filter");
  await page.locator(".presets").waitFor();
  const filter = await shoot(1060, 850);
  await open("sorts");
  await page.locator(".series").waitFor();
  const words = await shoot(1060, 1460);
  await open("transfer");
  await page.locator("[type=file]").setInputFiles(sourceFile("imports/fixtures/comment-filter2.jsonl"));
  await page.locator("h4").first().waitFor();
  return { welcome, rules, filter, words, import: await shoot(1060, 780) };
}

/** The browser's own page, with the two controls that installing needs ringed. */
async function extensionsPage({ context }: Session): Promise<Record<string, Buffer>> {
  const page = await context.newPage();
  await page.setViewportSize({ width: 900, height: 420 });
  await page.goto("chrome://extensions");
  if (!(await page.evaluate(() => document.documentElement.lang.startsWith(navigator.language)))) {
    console.warn(
      "This Chromium's interface lacks the language, so its picture of installing is left as it is.",
    );
    await page.close();
    return {};
  }
  await page.locator("#devMode").click();
  for (const control of ["#devMode", "#loadUnpacked"]) {
    await page.locator(control).evaluate(({ style }) => {
      style.outline = "3px solid #e0301e";
      style.outlineOffset = "4px";
    });
  }
  // Hovering waits for the row of buttons to finish sliding in.
  await page.locator("#loadUnpacked").hover();
  await page.mouse.move(0, 400);
  const install = await page.screenshot({ animations: "disabled" });
  await page.close();
  return { install };
}

async function storeListing(session: Session): Promise<Record<string, Buffer>> {
  const { page, openExtensionPage, serviceWorker } = session;
  const usualSize = page.viewportSize() ?? STORE_SIZE;
  await storeRules(await serviceWorker(), []);
  await storeSettings(await serviceWorker(), {});
  await page.setViewportSize(STORE_SIZE);
  const { hero } = await popupOverVideo(session, STORE_SIZE.height);
  const { list } = await commentList(session);
  await page.setViewportSize(usualSize);

  await storeRules(await serviceWorker(), RULES);
  const options = await openExtensionPage(`${OPTIONS_PAGE}#rules`);
  await options.setViewportSize(STORE_SIZE);
  await options.locator(".rule").first().waitFor();
  return { "store-1": hero as Buffer, "store-2": list as Buffer, "store-3": await options.screenshot() };
}

/** One tile serves every language, so it has no words. */
async function promotionalTile(): Promise<Buffer> {
  const icon = await sharp("docs/icon.svg", { density: 300 }).resize(200).toBuffer();
  return sharp({ create: { width: 440, height: 280, channels: 3, background: "#f3f1e7" } })
    .composite([{ input: icon }])
    .png()
    .toBuffer();
}

/** The stores' pictures are JPEG, which is far smaller than a PNG without a palette. */
async function save(name: string, picture: Buffer): Promise<void> {
  const isForStore = name.startsWith("store-");
  const path = join(folder, `${name}.${isForStore ? "jpg" : "png"}`);
  const image = isForStore
    ? sharp(picture).jpeg({ quality: 80, mozjpeg: true })
    : sharp(picture).png({ palette: true, dither: 0.5 });
  const { size } = await image.toFile(path);
  console.log(`${path}: ${Math.round(size / 1024)} KB`);
}

/** Each takes some pictures, by name. */
const SCENES = [popupOverVideo, commentList, popupTabs, optionsPages, extensionsPage, storeListing];
const scenes = SCENES.filter(({ name }) => chosenScenes.length === 0 || chosenScenes.includes(name));
if (scenes.length < chosenScenes.length) {
  throw new Error(`The scenes are ${SCENES.map(({ name }) => name).join(", ")}.`);
}

await mkdir(folder, { recursive: true });
if (scenes.includes(storeListing)) await save("store-tile", await promotionalTile());
for (const language of ["en", "ja"] as const) {
  const session = await launch({ site: standInSite(), language });
  try {
    await warmEngine(await session.serviceWorker());
    for (const scene of scenes) {
      for (const [name, picture] of Object.entries(await scene(session))) {
        await save(`${name}.${language}`, picture);
      }
    }
  } finally {
    await session.context.close();
  }
}
