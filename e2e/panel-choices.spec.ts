// Sorts, harmless words and a first watch, in the comment list.
import { ROUGH_SORTS } from "../src/inference/config.ts";
import { storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, expectAccessible, openList, rowAt } from "./support/list.ts";
import { storedSettings } from "./support/popup.ts";

const SERIES = { id: 7, title: "星を数える夜" };
const VOICE = ["この声優さん演技うまいな", "声優の演技がすごい", "主人公の声優ぴったりだな"];
const PLAIN = "カレーの香りがいい";
const OVERTAKING = "このシーンで三回抜いた";
const ABUSE = "うp主は頭が悪いゴミだな死ね";
const SPOILER = "このキャラ最終回で死にます";

const WORDS = {
  en: {
    tabs: (hidden, shown) => [`Hidden ${hidden}`, `Shown ${shown}`],
    shown: "Shown",
    actions: "Actions",
    reveal: "Reveal text",
    revealAll: "Reveal all",
    undo: "Undo",
    back: "Back",
    onSeries: "On this series",
    onVideo: "On this video",
    everywhere: "On every video",
    voice: "Voice actors",
    found: (all, shown) => `${all} found, ${shown} shown`,
    showVoice: "Show “Voice actors” again",
    freed: "The comment is now shown",
    stillHidden: "The comment is still hidden",
    firstWatch: "First watch:",
    spoiler: "Spoiler",
    noMatch: "No comment matches",
  },
  ja: {
    tabs: (hidden, shown) => [`非表示 ${hidden}`, `表示中 ${shown}`],
    shown: "表示中",
    actions: "操作",
    reveal: "内容を見る",
    revealAll: "内容をすべて見る",
    undo: "元に戻す",
    back: "戻る",
    onSeries: "このシリーズで",
    onVideo: "この動画で",
    everywhere: "すべての動画で",
    voice: "声優の話",
    found: (all, shown) => `${all}件（表示中 ${shown}件）`,
    showVoice: "「声優の話」を表示に戻す",
    freed: "このコメントは表示されるようになりました",
    stillHidden: "このコメントは、まだ",
    firstWatch: "初見モード：",
    spoiler: "ネタバレ",
    noMatch: "該当するコメントはありません",
  },
};

/** One every ten seconds from 0:10, each by another poster. */
const spaced = (...bodies) =>
  bodies.map((body, index) => ({ body, vposMs: (index + 1) * 10_000, userId: `user${index}` }));

for (const [language, words] of Object.entries(WORDS)) {
  test.describe(language, () => {
    test.use({ language });
    const expectCounts = (list, hidden, shown) =>
      expect(list.getByRole("tab")).toHaveText(words.tabs(hidden, shown));

    test("a sort is previewed, hidden for a series or everywhere, and shown again", async ({
      site,
      page,
      watch,
    }) => {
      const comments = spaced(PLAIN, ...VOICE);
      const [first, second, unrelated] = [SERIES, SERIES, null].map((series) =>
        // The old shape names the series before the comments come.
        site.add({ series, comments, shape: "old" }),
      );
      await watch.open(first.id, { paused: true });
      let list = await openList(page);
      await list.getByRole("tab", { name: words.shown }).click();
      const chip = button(rowAt(list, "0:30"), words.voice);
      await chip.press("Enter");
      await expect(list.getByRole("heading", { name: words.voice })).toBeFocused();
      await expect(list.getByRole("listitem")).toContainText(VOICE);
      await expectAccessible(list);
      await page.keyboard.press("Escape");
      await expect(chip).toBeFocused();

      await chip.dblclick({ delay: 50 });
      await button(list, words.onSeries).dblclick({ delay: 50 });
      await expect(list.getByText(words.found(3, 0))).toBeVisible();
      await button(list, words.undo).click();
      await expect(list.getByText(words.found(3, 3))).toBeVisible();
      await expect(button(list, words.undo), "the double click made one edit").toBeHidden();
      await button(list, words.onSeries).press("Enter");
      await expect(button(list, words.showVoice)).toBeVisible();
      await expect(button(list, words.undo)).toBeFocused();
      await button(list, words.back).click();
      await expectCounts(list, 3, 1);

      await watch.open(unrelated.id, { paused: true });
      expect(await watch.drawnTexts()).toEqual([PLAIN, ...VOICE]);
      list = await openList(page);
      await list.getByRole("tab", { name: words.shown }).click();
      await button(list, words.voice).first().click();
      await expect(button(list, words.onVideo)).toBeVisible();
      await button(list, words.everywhere).click();
      await expect(list.getByText(words.found(3, 0))).toBeVisible();

      // It is now hidden twice over here, and one press lifts both.
      await watch.open(second.id, { paused: true });
      expect(await watch.drawnTexts()).toEqual([PLAIN]);
      list = await openList(page);
      await button(list, words.actions).first().click();
      await expectAccessible(list);
      await button(list, words.showVoice).click();
      await expectCounts(list, 0, 4);
      await button(list, words.undo).click();
      await expectCounts(list, 3, 1);
    });

    test("the word that decided is marked, and once harmless frees what it alone hid", async ({
      site,
      page,
      watch,
      serviceWorker,
    }) => {
      const comments = spaced(OVERTAKING, "抜いたとか言ってる奴は死ね", PLAIN);
      await watch.open(site.add({ series: SERIES, comments }).id, { paused: true });
      const list = await openList(page);
      await expectCounts(list, 2, 1);
      const row = rowAt(list, "0:10");
      await button(row, words.reveal).press("Enter");
      await expect(button(row, OVERTAKING).locator("mark")).toHaveText(["抜いた"]);
      await expect(rowAt(list, "0:20").locator("mark"), "a veiled row has no marks").toHaveCount(0);
      await expectAccessible(list);

      await page.keyboard.press("Tab");
      await page.keyboard.press("Tab");
      await expect(button(row, words.onSeries)).toBeFocused();
      await page.keyboard.press("Enter");
      await expectCounts(list, 1, 2);
      await expect(list.getByText(words.freed)).toBeVisible();
      expect(await storedSettings(serviceWorker)).toMatchObject({
        harmlessWords: [],
        series: [{ id: "series:7", harmlessWords: ["抜いた"] }],
      });
      await button(list, words.undo).click();
      await expectCounts(list, 2, 1);

      await button(row, words.everywhere).dblclick({ delay: 50 });
      await expectCounts(list, 1, 2);
      expect(await storedSettings(serviceWorker)).toMatchObject({ harmlessWords: ["抜いた"], series: [] });
      await button(list, words.undo).click();
      await expect(button(list, words.undo), "the double click made one edit").toBeHidden();
    });

    test("a first watch veils what may spoil and what is still to come", async ({
      site,
      page,
      watch,
      serviceWorker,
    }) => {
      await storeSettings(serviceWorker, { series: [{ id: "series:7", firstWatch: true }] });
      const comments = spaced(SPOILER, ABUSE, VOICE[0], VOICE[1], SPOILER, PLAIN);
      await watch.open(site.add({ series: SERIES, comments }).id, { paused: true });
      await watch.seek(35);
      const list = await openList(page);
      await expect(list.getByText(words.firstWatch)).toBeVisible();
      await list.getByRole("switch", { name: words.revealAll }).check();
      await expect(list.getByRole("listitem")).toContainText([words.reveal, ABUSE, words.reveal]);
      for (const sought of ["最終回", words.spoiler]) {
        await list.getByRole("searchbox").fill(sought);
        await expect(list.getByText(words.noMatch)).toBeVisible();
      }
      await list.getByRole("searchbox").clear();
      await button(rowAt(list, "0:10"), words.reveal).press("Enter");
      await expect(list.getByRole("listitem")).toContainText([SPOILER, ABUSE, words.reveal]);

      await list.getByRole("tab", { name: words.shown }).click();
      await expect(list.getByRole("listitem")).toContainText([VOICE[0], words.reveal, words.reveal]);
      await button(list, words.voice).click();
      await expect(list.getByRole("listitem")).toContainText([VOICE[0], words.reveal]);
      expect(await list.content()).not.toMatch(/すごい|カレー/);
      await expectAccessible(list);
      await watch.seek(45);
      await expect(list.getByRole("listitem")).toContainText([VOICE[0], VOICE[1]]);

      await button(list, words.back).click();
      await storeSettings(serviceWorker, {});
      await expect(rowAt(list, "1:00")).toContainText(PLAIN);
    });
  });
}

test("it says when a sort is rough, no word decided, or a comment stays hidden", async ({
  site,
  page,
  watch,
  serviceWorker,
}) => {
  const { reveal, onVideo, stillHidden } = WORDS.en;
  await storeSettings(serviceWorker, {
    profile: { hiddenSources: ["easy"] },
  });
  const comments = spaced("死ね、消えろ、くたばれ、ゴミ、カス、クズ、死ね", OVERTAKING, "これ誰？", VOICE[0]);
  comments[1].fork = "easy";
  await watch.open(site.add({ comments }).id, { paused: true });
  const list = await openList(page);
  await button(rowAt(list, "0:10"), reveal).click();
  await expect(rowAt(list, "0:10")).toContainText("No single word decided");

  await button(rowAt(list, "0:20"), reveal).click();
  await button(list, onVideo).click();
  await expect(list.getByText(`${stillHidden}: Easy comments`)).toBeVisible();

  await list.getByRole("tab", { name: "Shown" }).click();
  for (const [sort, label] of [
    ["question", "Questions"],
    ["voice", "Voice actors"],
  ]) {
    await button(list, label).click();
    await list.getByRole("heading", { name: label }).waitFor();
    await expect(list.getByText("This sort is rough")).toHaveCount(ROUGH_SORTS.includes(sort) ? 1 : 0);
    await button(list, "Back").click();
  }
});

test("Reveal all marks the rows as they come into view", async ({ site, page, watch }) => {
  const comments = spaced(...Array.from({ length: 140 }, (_, n) => `<i>${n}</i> この子で抜いた`));
  await watch.open(site.add({ comments }).id, { paused: true });
  const list = await openList(page);
  await list.getByRole("switch", { name: "Reveal all" }).check();
  await expect(rowAt(list, "0:10").locator("mark")).toContainText(["抜いた"]);
  await expect(button(list, "<i>0</i> この子で抜いた"), "the text stays text").toBeVisible();
  await expect(button(list, "On every video"), "only the marks, until a row is opened").toHaveCount(0);
  await list.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  await expect(rowAt(list, "23:20").locator("mark")).toContainText(["抜いた"]);
  await button(rowAt(list, "23:20"), "Actions").click();
  await expect(button(list, "On every video").first()).toBeInViewport();
});
