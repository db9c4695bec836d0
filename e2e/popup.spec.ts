import { ANIME, COOKING, COOKING_COMMENTS, KIND_LINES, SEARCH_URL, TOPIC_LINES } from "./site/index.ts";
import { popupCounts, storeRules, storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectAccessible, expectFits, openPart, openTab, storedSettings } from "./support/popup.ts";

test("each control changes the count, by keyboard too", async ({ watch, openPopup }) => {
  await watch.open(COOKING.id, { paused: true });
  const popup = await openPopup();
  const { shown, total } = await popupCounts(popup);
  const shownNow = () => expect.poll(async () => (await popupCounts(popup)).shown);

  await popup.getByRole("switch", { name: "Filter" }).press("Space");
  await shownNow().toBe(total);
  await popup.getByRole("switch", { name: "Filter" }).press("Space");

  await popup.getByRole("slider", { name: "Coverage" }).press("Home");
  await shownNow().toBeLessThan(shown / 4);
  await popup.getByRole("slider", { name: "Coverage" }).press("End");
  await shownNow().toBe(shown);

  await openPart(popup, "Topics");
  const trains = Number(await popup.getByRole("row", { name: "Trains" }).locator("td.shown").innerText());
  await popup.getByRole("checkbox", { name: "Trains" }).check();
  await shownNow().toBe(shown - trains);
  await popup.getByRole("checkbox", { name: "Trains" }).uncheck();

  await popup.getByRole("checkbox", { name: "Cooking" }).check();
  await expect(popup.getByText("“Cooking” still shows here")).toBeVisible();
  await shownNow().toBe(shown);

  await openTab(popup, "Basics");
  await popup.getByRole("checkbox", { name: "Spoilers" }).check();
  await shownNow().toBeLessThan(shown);
});

test("a pause holds for its video alone", async ({ watch, openPopup, serviceWorker }) => {
  await watch.open(COOKING.id, { paused: true });
  const popup = await openPopup();
  await popup.getByRole("button", { name: "Pause for this video" }).dblclick();
  await expect(popup.getByRole("status")).toContainText("Paused for this video");
  await expect.poll(() => storedSettings(serviceWorker)).toMatchObject({ pausedVideos: [COOKING.id] });
  await watch.goTo(ANIME.id);
  await expect(popup.getByRole("status")).toContainText("Filtering");
  await watch.open(COOKING.id);
  expect(await watch.reply()).toEqual(COOKING.reply);
});

test("settings survive a restart", async ({ watch: before, openPopup, serviceWorker, restart }) => {
  await before.open(COOKING.id, { paused: true });
  const popup = await openPopup();
  await popup.getByRole("checkbox", { name: "Spoilers" }).check();
  await popup.getByRole("radio", { name: "Strict" }).check();
  await openPart(popup, "Topics");
  await popup.getByRole("checkbox", { name: "Trains" }).check();
  await expect
    .poll(() => storedSettings(serviceWorker))
    .toMatchObject({ profile: { hiddenTopics: ["trains"] } });

  const { watch, openPopup: reopenPopup } = await restart();
  await watch.open(COOKING.id);
  const drawn = await watch.drawnTexts();
  expect(drawn).toContain(COOKING_COMMENTS.onTopic.body);
  expect(drawn).not.toContain(COOKING_COMMENTS.spoiler.body);
  expect(drawn).not.toContain(COOKING_COMMENTS.offTopic.body);
  await expect((await reopenPopup()).getByRole("radio", { name: "Strict" })).toBeChecked();
});

test("away from a video it says so", async ({ page, openPopup }) => {
  const popup = await openPopup();
  await expect(popup.getByRole("status")).toHaveText("Not a Nicovideo video page");
  await page.goto(SEARCH_URL);
  await expect(popup.getByRole("status")).toHaveText("Not a Nicovideo video page");
});

test("presets and a genre's own settings", async ({ watch, openPopup }) => {
  await watch.open(COOKING.id, { paused: true });
  const popup = await openPopup();
  const preset = (name) => popup.getByRole("radio", { name });
  const switchSeparate = async () => {
    await openTab(popup, "More");
    await popup.getByRole("switch", { name: "Separate settings for this genre" }).dblclick();
    await openTab(popup, "Basics");
  };
  const shownNow = async () => (await popupCounts(popup)).shown;
  await expect(preset("Light")).toBeChecked();
  const light = await shownNow();

  await preset("Calm").check();
  await expect.poll(shownNow).toBeLessThan(light);
  await switchSeparate();
  await expect(preset("Calm"), "it starts from the common settings").toBeChecked();
  await expect(popup.getByText("Cooking only")).toBeVisible();
  await preset("Focus").check();
  await expect.poll(shownNow).toBeLessThan(light / 2);

  await watch.goTo(ANIME.id);
  await expect(preset("Calm")).toBeChecked();
  await watch.goTo(COOKING.id);
  await expect(preset("Focus")).toBeChecked();
  await switchSeparate();
  await expect(preset("Calm")).toBeChecked();
  await popup.getByRole("button", { name: "Undo" }).click();
  await expect(preset("Focus")).toBeChecked();

  await switchSeparate();
  await expect(popup.getByText("off, and kept for later")).toBeVisible();
  await popup.reload();
  await expect(preset("Calm")).toBeChecked();
  await switchSeparate();
  await expect(preset("Focus"), "it comes back in a later popup too").toBeChecked();
});

test("the chart follows the slider and floods, and quotes nothing harmful", async ({
  site,
  watch,
  openPopup,
}) => {
  const { abuse, spoiler, onTopic } = COOKING_COMMENTS;
  const comments = [
    abuse,
    spoiler,
    { ...onTopic, nicoruCount: 5 },
    ...Array(7).fill({ body: "草", vposMs: 9000 }),
  ];
  await watch.open(site.add({ comments }).id, { paused: true });
  const popup = await openPopup();
  const reactions = popup.getByRole("row", { name: "Reactions" }).getByRole("cell");
  await popup.getByRole("checkbox", { name: "Abuse" }).uncheck();
  await popup.getByRole("checkbox", { name: "Rude" }).uncheck();

  await openTab(popup, "More");
  await popup.getByRole("radiogroup", { name: "Thin choruses" }).getByRole("radio", { name: "3" }).check();
  await popup.getByRole("switch", { name: "Peek" }).check();
  await expect(watch.page.getByText("● Coverage"), "the legend of peek colours").toBeAttached();
  await openPart(popup, "Topics");
  await expect(reactions.last()).toHaveText("4");
  const examples = (name) => popup.getByRole("region", { name }).getByRole("listitem");
  await expect(examples("Just kept")).toHaveText(["草", onTopic.body]);

  await popup.getByRole("slider", { name: "Coverage" }).press("Home");
  await expect(examples("Just dropped")).toHaveText(["草"]);
  await expect(popup.getByRole("row", { name: "Cooking" }).getByRole("cell")).toHaveText(["", "1", "0"]);
});

test("it imports the site's NG list, and names a runaway regex", async ({
  site,
  watch,
  serviceWorker,
  openPopup,
}) => {
  const viewerNg = [
    { type: "word", source: "カレー" },
    { type: "word", source: "電車" },
    { type: "id", source: "troll" },
    { type: "command", source: "big red" },
  ];
  const comments = [{ body: "かれーだ" }, { body: `${"ab".repeat(30)}!` }];
  await storeRules(serviceWorker, [{ type: "word", pattern: "電車" }]);
  await watch.open(site.add({ comments, viewerNg }).id, { paused: true });
  const popup = await openPopup();
  await openTab(popup, "More");
  await popup.getByRole("button", { name: "Import" }).dblclick();
  await expect(popup.getByText("2 added, 1 already there, 1 left out")).toBeInViewport();
  await expect(popup.getByText(/^big red: A rule takes one command/)).toBeVisible();
  await expect(popup.getByRole("status"), "our rule also matches hiragana").toContainText("1 of 2");
  await popup.getByRole("button", { name: "Import" }).click();
  await expect(popup.getByText("0 added, 3 already there")).toBeVisible();
  await popup.getByRole("button", { name: "Undo" }).click();
  await expect(popup.getByRole("status")).toContainText("2 of 2");
  await expect(popup.getByText("already there")).toBeHidden();

  await storeRules(serviceWorker, [{ type: "regex", pattern: "^(\\w+)+$" }]);
  await expect(popup.getByRole("alert")).toContainText("too slow, and has been disabled./^(\\w+)+$/");
});

for (const [language, status, undo] of [
  ["en", /^Filtering\d,\d+ of \d,\d+ shown/, "Undo"],
  ["ja", /^フィルター中\d,\d+件中 \d,\d+件を表示/, "元に戻す"],
]) {
  test.describe(language, () => {
    test.use({ language });

    test("it fits a popup with counts in the thousands and a change to undo", async ({
      site,
      watch,
      openPopup,
    }) => {
      const lines = [...Object.values(TOPIC_LINES), ...Object.values(KIND_LINES)].map(([first]) => first);
      const bodies = [...Array(120).fill(lines).flat(), ...Array(3000).fill("草")];
      await watch.open(site.add({ genre: "anime", comments: bodies.map((body) => ({ body })) }).id, {
        paused: true,
      });
      const popup = await openPopup();
      await expect(popup.getByRole("status")).toHaveText(status);
      const tabs = popup.getByRole("tab");
      await tabs.last().click();
      await expectFits(popup);
      await popup.getByRole("tabpanel").getByRole("switch").first().check();
      await expect(popup.getByRole("button", { name: undo })).toBeInViewport({ ratio: 1 });
      for (const index of [0, 1]) {
        await tabs.nth(index).click();
        await expectFits(popup);
      }
    });

    test("every tab and part passes axe in both themes", async ({ watch, openPopup, serviceWorker }) => {
      await storeSettings(serviceWorker, { hiddenSorts: ["laugh"], profile: { hiddenTopics: ["trains"] } });
      await watch.open(COOKING.id, { paused: true });
      const popup = await openPopup();
      const tabs = popup.getByRole("tab");
      await popup.locator(".tally").waitFor();
      for (const index of [0, 2, 1]) {
        await tabs.nth(index).click();
        await expect(tabs.nth(index)).toHaveAttribute("aria-selected", "true");
        await expectAccessible(popup);
      }
      for (const index of [1, 2, 3]) {
        await popup.locator("[aria-expanded]").nth(index).click();
        await expectAccessible(popup);
      }
    });
  });
}

test("the keyboard shortcut toggles the filter, and the popup leads to the options", async ({
  context,
  watch,
  openPopup,
  serviceWorker,
}) => {
  await watch.open(COOKING.id, { paused: true });
  const popup = await openPopup();
  const commands = await serviceWorker.evaluate(() => chrome.commands.getAll());
  expect(commands).toContainEqual(
    expect.objectContaining({ name: "toggle-filter", shortcut: "Alt+Shift+K" }),
  );
  // A page's key presses never reach the browser's own shortcuts, so the test raises the command itself.
  for (const state of ["The filter is off", "Filtering"]) {
    await serviceWorker.evaluate(() => chrome.commands.onCommand.dispatch("toggle-filter"));
    await expect(popup.getByRole("status").first()).toContainText(state);
  }

  await popup.getByRole("button", { name: "Options" }).click();
  await expect
    .poll(() => context.pages().map((page) => page.url()))
    .toContainEqual(expect.stringContaining("/options/"));
});
