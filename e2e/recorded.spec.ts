// Real comments may not be redistributed, so these run only where KOMEFURUI_DATA names a folder of them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commentsOf } from "./site/index.ts";
import { lessMissing, popupCounts, storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";

const SITE_SCORE_LIMIT = -4800;
const folder = process.env.KOMEFURUI_DATA;
const read = (path) => readFileSync(join(folder, path), "utf8");
const videos = () => JSON.parse(read("videos/index.json"));
const addVideo = (site, { file, title, genre }) =>
  site.add({ title, genre, reply: JSON.parse(read(`videos/${file}`)) });

test.skip(!folder, "KOMEFURUI_DATA is not set");

test("each recorded video is filtered in order, and the counts equal what is drawn", async ({
  site,
  watch,
  openPopup,
}) => {
  test.slow();
  const popup = await openPopup();
  for (const entry of videos()) {
    const video = addVideo(site, entry);
    await watch.open(video.id, { paused: true });
    const reply = await watch.reply();
    expect(JSON.stringify(reply) === JSON.stringify(lessMissing(video.reply, reply)), entry.file).toBe(true);
    const shown = (await watch.drawn()).length;
    // What the site's own NG score hides is not counted, whether it was dropped or not.
    const counted = (some) => commentsOf(some).filter(({ score }) => score > SITE_SCORE_LIMIT).length;
    const hidden = counted(video.reply) - counted(reply);
    expect(hidden, entry.file).toBeGreaterThan(0);
    await expect.poll(() => popupCounts(popup)).toEqual({ shown, total: shown + hidden });
    console.log(`${entry.file}: ${shown} drawn, ${hidden} hidden`);
  }
});

test("comment art survives every coverage", async ({ site, watch, serviceWorker }) => {
  const video = addVideo(
    site,
    videos().find(({ file }) => file === "comment-art.json"),
  );
  const art = (reply) => commentsOf(reply).filter(({ commands }) => commands.includes("ca")).length;
  for (let coverage = 100; coverage >= 10; coverage -= 10) {
    await storeSettings(serviceWorker, { profile: { coverage } });
    await watch.open(video.id, { paused: true });
    expect(art(await watch.reply()), `at ${coverage} %`).toBe(art(video.reply));
  }
});

test("the 200 most frequent harmless texts all stay", async ({ site, watch }) => {
  const rows = read("labels/train-common.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const harmless = rows.filter(
    ({ kinds }) => !kinds.some((kind) => ["abuse", "rude", "sexual"].includes(kind)),
  );
  const texts = harmless.slice(0, 200).map(({ text }) => text);
  await watch.open(site.add({ comments: texts.map((body) => ({ body })) }).id);
  expect(await watch.drawnTexts()).toEqual(texts);
});
