import { readFile } from "node:fs/promises";
import storedV3 from "../src/settings/fixtures/stored-v3.json" with { type: "json" };
import { COOKING } from "./site/index.ts";
import { storeSettings } from "./support/extension.ts";
import { expect } from "./support/fixtures.ts";
import { test } from "./support/live.ts";
import { goToSection, readStorage, writeStorage } from "./support/options.ts";
import { expectAccessible, expectFits, openPart, openTab, storedSettings } from "./support/popup.ts";
import { OPTIONS_PAGE } from "./support/session.ts";

const LABELS = {
  en: {
    tally: (shown, total) => `${shown} of ${total} shown`,
    undo: "Undo",
    tabs: { basics: "Basics", more: "More" },
    parts: { sorts: "Sorts", names: "Names", topics: "Topics" },
    greetings: "Greetings",
    thisSeries: "Hidden on this series",
    rough: "Rough",
    lightPreset: "Light",
    strictness: "Strictness",
    rude: "Rude to the work",
    separate: "Separate settings",
    firstWatch: "First watch",
    reveal: /^Reveal/,
    floods: "Thin floods",
    videosOnly: /Peek|×N|seek bar|NG list/,
    filter: "Filter",
    harmless: "Harmless words",
    series: "Choices for one series",
    removeGame: "Remove “Game",
    switchOn: "Switch on",
    backup: { save: "Save a backup", choose: "Choose a file", restore: "Restore" },
  },
  ja: {
    tally: (shown, total) => `${total}件中 ${shown}件を表示`,
    undo: "元に戻す",
    tabs: { basics: "基本", more: "その他" },
    parts: { sorts: "コメントのタイプ", names: "出てくる名前", topics: "話題" },
    greetings: "あいさつ",
    thisSeries: "このシリーズで非表示",
    rough: "精度低め",
    lightPreset: "にぎやか",
    strictness: "判定のきびしさ",
    rude: "キャラ・作品への暴言",
    separate: "別の設定にする",
    firstWatch: "初見モード",
    reveal: /を見る$/,
    floods: "連投を間引く",
    videosOnly: /薄く流す|×件数|シークバー|NG設定/,
    filter: "フィルター",
    harmless: "問題ない言葉",
    series: "シリーズごとの設定",
    removeGame: "「ゲーム」の設定を削除",
    switchOn: "オンにする",
    backup: { save: "バックアップを保存", choose: "ファイルを選ぶ", restore: "復元する" },
  },
};

const GREETINGS = ["うぽつ", "うぽつです"];
const OTHERS = ["ミルフィナちゃんかわいい", "このカレーおいしそう"];

function addEpisode(site, seriesId) {
  const comments = [...GREETINGS, ...OTHERS].map((body) => ({ body }));
  return site.add({
    // V4 names the series in a request that races the comments, so the first reply could go either way.
    shape: "old",
    comments,
    series: { id: seriesId, title: "星を数える夜" },
  }).id;
}

for (const [language, text] of Object.entries(LABELS)) {
  test.describe(language, () => {
    test.use({ language });
    const undo = (page) => page.getByRole("button", { name: text.undo }).click();

    test("a sort is hidden everywhere or for one series, with undo", async ({ site, watch, openPopup }) => {
      const [first, second, unrelated] = [7, 7, 8].map((series) => addEpisode(site, series));
      await watch.open(first, { paused: true });
      const popup = await openPopup();
      const expectShown = (shown) => expect(popup.getByRole("status")).toContainText(text.tally(shown, 4));
      await openPart(popup, text.parts.sorts);
      const row = popup.getByRole("listitem").filter({ hasText: text.greetings });
      await expect(row.locator(".count")).toHaveText("2");
      expect(await popup.getByRole("listitem").count(), "only the sorts that it has").toBeLessThan(8);

      await row.getByRole("switch").dblclick();
      await expectShown(2);
      await undo(popup);
      await expectShown(4);
      await row.getByRole("switch").press("Space");
      await watch.open(unrelated, { paused: true });
      expect(await watch.drawnTexts()).toEqual(OTHERS);

      await watch.open(first, { paused: true });
      await popup.reload();
      await openPart(popup, text.parts.sorts);
      await row.getByRole("combobox").selectOption(text.thisSeries);
      await row.getByRole("switch").uncheck();
      await expectShown(4);
      await undo(popup);
      await expect(row.getByRole("combobox")).toHaveValue("series");
      await expectAccessible(popup);
      await watch.open(second, { paused: true });
      expect(await watch.drawnTexts()).toEqual(OTHERS);
      await watch.open(unrelated, { paused: true });
      expect(await watch.drawnTexts()).toEqual([...GREETINGS, ...OTHERS]);
    });

    test("first watch veils counts, names and examples, on its series alone", async ({
      site,
      watch,
      openPopup,
    }) => {
      const [first, second, unrelated] = [7, 7, 8].map((series) => addEpisode(site, series));
      await watch.open(first, { paused: true });
      const popup = await openPopup();
      const firstWatch = popup.getByRole("switch", { name: text.firstWatch });
      const reveal = popup.getByRole("button", { name: text.reveal });
      await expect(popup.getByRole("status")).toContainText(text.tally(4, 4));
      await firstWatch.dblclick();
      await expect(firstWatch).toBeChecked();
      await expectFits(popup);

      await openPart(popup, text.parts.sorts);
      await expect(popup.getByRole("listitem"), "which sorts it has is veiled too").toHaveCount(32);
      await expect(popup.getByText(text.rough, { exact: true }).first()).toBeAttached();
      for (const [part, veiled] of Object.entries({
        sorts: ".count",
        topics: ".examples li",
        names: ".chip",
      })) {
        await openPart(popup, text.parts[part]);
        await expect(reveal).toBeVisible();
        await expect(popup.locator(veiled)).toHaveCount(0);
        expect(await popup.content()).not.toMatch(/ミルフィナ|カレー/);
        await expectAccessible(popup);
        await reveal.click();
        await expect(popup.locator(veiled).first()).toBeVisible();
      }

      await watch.open(second, { paused: true });
      await expect(reveal, "the next episode is veiled again").toBeVisible();
      await watch.open(unrelated, { paused: true });
      await expect(popup.getByRole("checkbox", { name: "ミルフィナ" })).toBeVisible();
      await openTab(popup, text.tabs.basics);
      await expect(firstWatch).not.toBeChecked();
    });

    test("a tick means hidden, and a genre's settings outlast their switch", async ({
      watch,
      openPopup,
      serviceWorker,
    }) => {
      await watch.open(COOKING.id, { paused: true });
      const popup = await openPopup();
      const stored = () => expect.poll(() => storedSettings(serviceWorker));
      const separate = popup.getByRole("switch", { name: text.separate });
      await expect(popup.getByRole("radio", { name: text.lightPreset })).toBeChecked();
      await expect(popup.getByText(text.strictness, { exact: true })).toBeVisible();
      await openTab(popup, text.tabs.more);
      await separate.check();
      await openTab(popup, text.tabs.basics);
      await popup.getByRole("checkbox", { name: text.rude, checked: true }).click();
      await openTab(popup, text.tabs.more);
      await separate.uncheck();
      const own = { cooking: { hiddenKinds: ["abuse", "sexual"] } };
      await stored().toMatchObject({ idleGenreProfiles: own });
      await separate.check();
      await stored().toMatchObject({ genreProfiles: own });
    });

    test("a broadcast's popup offers only what works there", async ({ live, openPopup, serviceWorker }) => {
      await live.open();
      await live.passed(...GREETINGS);
      const popup = await openPopup();
      await openPart(popup, text.parts.sorts);
      await popup.getByRole("switch", { name: text.greetings }).check();
      await expect.poll(() => storedSettings(serviceWorker)).toMatchObject({ hiddenSorts: ["greeting"] });
      expect(await live.passed("うぽつー", ...OTHERS)).toEqual(OTHERS);
      await openTab(popup, text.tabs.more);
      await popup.getByRole("radiogroup", { name: text.floods }).getByRole("radio", { name: "1" }).check();
      await expect.poll(() => storedSettings(serviceWorker)).toMatchObject({ profile: { repeatLimit: 1 } });
      await expect(popup.getByText(text.videosOnly)).toHaveCount(0);
    });

    test("the options edit sorts, harmless words and each series' choices", async ({
      openExtensionPage,
      serviceWorker,
    }) => {
      const [series, video] = storedV3.settings.value.series;
      await storeSettings(serviceWorker, { series: [series, video] });
      const options = await openExtensionPage(`${OPTIONS_PAGE}#sorts`);
      const stored = () => expect.poll(() => storedSettings(serviceWorker));
      await expect(options.getByRole("checkbox")).toHaveCount(32);
      await options.locator("label").getByText(text.greetings).dblclick();
      await stored().toMatchObject({ hiddenSorts: ["greeting"] });

      const words = options.getByRole("region", { name: text.harmless });
      for (const word of ["抜いた", " 抜いた　", "<b>クズハ</b>"]) {
        await words.getByRole("textbox").fill(word);
        await words.getByRole("textbox").press("Enter");
      }
      await expect(words.getByRole("listitem")).toHaveText(["抜いた", "<b>クズハ</b>"]);
      await words.getByRole("button", { name: "抜いた" }).dblclick();
      await stored().toMatchObject({ harmlessWords: ["<b>クズハ</b>"] });
      await undo(options);
      await stored().toMatchObject({ harmlessWords: ["<b>クズハ</b>", "抜いた"] });

      const list = options.getByRole("list", { name: text.series });
      await list.getByRole("button", { name: text.firstWatch }).dblclick();
      await stored().toMatchObject({ series: [video, { ...series, firstWatch: false }] });
      await list.getByRole("button", { name: video.title }).dblclick();
      await stored().toMatchObject({ series: [{ id: series.id }] });
      await expectAccessible(options);
      await undo(options);
      await undo(options);
      await stored().toMatchObject({ series: [video, series] });
    });

    test("the new settings survive a backup, and an idle profile can be deleted or resumed", async ({
      openExtensionPage,
      serviceWorker,
    }) => {
      await writeStorage(serviceWorker, storedV3);
      const options = await openExtensionPage(`${OPTIONS_PAGE}#transfer`);
      const stored = () => expect.poll(() => storedSettings(serviceWorker));
      const download = options.waitForEvent("download");
      await options.getByRole("button", { name: text.backup.save }).click();
      const buffer = await readFile(await (await download).path());
      await serviceWorker.evaluate(() => chrome.storage.local.clear());
      await options
        .getByLabel(text.backup.choose)
        .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
      await options.getByRole("button", { name: text.backup.restore }).click();
      await expect.poll(() => readStorage(serviceWorker)).toEqual(storedV3);

      const { value } = storedV3.settings;
      await goToSection(options, text.filter);
      await expectAccessible(options);
      await options.getByRole("button", { name: text.removeGame }).dblclick();
      await stored().toEqual({ ...value, idleGenreProfiles: {} });
      await undo(options);
      await stored().toEqual(value);
      await options.getByRole("region").getByRole("button", { name: text.switchOn }).dblclick();
      const genreProfiles = { ...value.genreProfiles, ...value.idleGenreProfiles };
      await stored().toEqual({ ...value, genreProfiles, idleGenreProfiles: {} });
    });
  });
}
