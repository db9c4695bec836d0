import AxeBuilder from "@axe-core/playwright";
import { ANIME, COOKING, COOKING_COMMENTS, KIND_LINES, SEARCH_URL, TOPIC_LINES } from "./site/index.ts";
import { popupCounts, storeRules } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { readStorage } from "./support/options.ts";

const storedSettings = async (serviceWorker) => (await readStorage(serviceWorker)).settings?.value;
const chipCount = async (popup, name) =>
  Number(await popup.locator(".chip", { hasText: name }).locator(".count").innerText());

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

  const trains = await chipCount(popup, "Trains");
  await popup.getByRole("checkbox", { name: "Trains" }).uncheck();
  await shownNow().toBe(shown - trains);
  await popup.getByRole("checkbox", { name: "Trains" }).check();

  await popup.getByRole("checkbox", { name: "Cooking" }).uncheck();
  await expect(popup.getByText("“Cooking” still shows here")).toBeVisible();
  await shownNow().toBe(shown);

  await popup.getByRole("checkbox", { name: "Spoilers" }).uncheck();
  await shownNow().toBeLessThan(shown);
});

test("a pause holds for its video alone", async ({ watch, openPopup, serviceWorker }) => {
  await watch.open(COOKING.id, { paused: true });
  const popup = await openPopup();
  await popup.getByRole("button", { name: "Pause for this video" }).click();
  await expect(popup.getByRole("status")).toContainText("Paused for this video");
  await expect.poll(() => storedSettings(serviceWorker)).toMatchObject({ pausedVideos: [COOKING.id] });
  await watch.goTo(ANIME.id);
  await expect(popup.getByRole("status")).toContainText("Filtering");
  await watch.open(COOKING.id);
  expect(await watch.reply()).toEqual(COOKING.reply);
});

test("settings survive a restart", async ({ openPopup, serviceWorker, restart }) => {
  const popup = await openPopup();
  await popup.getByRole("checkbox", { name: "Spoilers" }).uncheck();
  await popup.getByRole("checkbox", { name: "Trains" }).uncheck();
  await popup.getByRole("radio", { name: "Strict" }).check();
  await expect.poll(() => storedSettings(serviceWorker)).toMatchObject({ profile: { strictness: "strict" } });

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
  const separate = popup.getByRole("switch", { name: "Separate settings for this genre" });
  const shownNow = async () => (await popupCounts(popup)).shown;
  await expect(preset("Light")).toBeChecked();
  const light = await shownNow();

  await preset("Calm").check();
  await expect.poll(shownNow).toBeLessThan(light);
  await separate.check();
  await expect(preset("Calm"), "it starts from the common settings").toBeChecked();
  await preset("Focus").check();
  await expect.poll(shownNow).toBeLessThan(light / 2);

  await watch.goTo(ANIME.id);
  await expect(separate).not.toBeChecked();
  await expect(preset("Calm")).toBeChecked();
  await watch.goTo(COOKING.id);
  await expect(preset("Focus")).toBeChecked();
  await separate.uncheck();
  await expect(preset("Calm")).toBeChecked();
  await expect(popup.getByRole("button", { name: "Undo" })).toBeVisible();
  expect((await popup.locator("body").boundingBox()).height).toBeLessThanOrEqual(600);
  await popup.getByRole("button", { name: "Undo" }).click();
  await expect(separate).toBeChecked();
  await expect(preset("Focus")).toBeChecked();
});

test("the chart follows the slider and floods, and quotes nothing harmful", async ({
  site,
  watch,
  openPopup,
}) => {
  const { abuse, spoiler, onTopic } = COOKING_COMMENTS;
  const comments = [abuse, spoiler, onTopic, ...Array(7).fill({ body: "草", vposMs: 9000 })];
  await watch.open(site.add({ comments }).id, { paused: true });
  const popup = await openPopup();
  const reactions = popup.getByRole("row", { name: "Reactions" }).getByRole("cell");
  await popup.getByRole("checkbox", { name: "Abuse" }).check();
  await popup.getByRole("checkbox", { name: "Rude" }).check();

  await popup.getByRole("tab", { name: "More" }).click();
  await popup.getByRole("radiogroup", { name: "Thin floods" }).getByRole("radio", { name: "3" }).check();
  await popup.getByRole("switch", { name: "Peek" }).check();
  await expect(watch.page.getByText("● Coverage"), "the legend of peek colours").toBeAttached();
  await popup.getByRole("tab", { name: "Chart" }).click();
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
  await popup.getByRole("tab", { name: "More" }).click();
  await popup.getByRole("button", { name: "Import" }).click();
  await expect(popup.getByText("2 added, 1 already there, 1 left out")).toBeVisible();
  await expect(popup.getByText(/^big red: A rule takes one command/)).toBeVisible();
  await expect(popup.getByRole("status"), "our rule also matches hiragana").toContainText("1 of 2");
  await popup.getByRole("button", { name: "Undo" }).click();
  await expect(popup.getByRole("status")).toContainText("2 of 2");
  await expect(popup.getByText("2 added")).toBeHidden();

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
      const separate = popup.getByRole("tabpanel").getByRole("switch");
      await separate.check();
      await separate.uncheck();
      await expect(popup.getByRole("button", { name: undo })).toBeVisible();
      expect((await popup.locator("body").boundingBox()).height).toBeLessThanOrEqual(600);
    });
  });
}

test.describe(() => {
  test.use({ language: "ja" });

  test("it speaks Japanese, fits a popup, and passes axe in both themes", async ({ watch, openPopup }) => {
    await watch.open(COOKING.id, { paused: true });
    const popup = await openPopup();
    await expect(popup.getByRole("status")).toHaveText(/フィルター中\d+件中 \d+件を表示/);
    for (const tab of await popup.getByRole("tab").all()) {
      await tab.click();
      await expect(tab).toHaveAttribute("aria-selected", "true");
      await expect(popup.locator("[role=tabpanel] .card").first()).toBeVisible();
      for (const colorScheme of ["light", "dark"]) {
        await popup.emulateMedia({ colorScheme });
        expect((await new AxeBuilder({ page: popup }).analyze()).violations).toEqual([]);
      }
      expect((await popup.locator("body").boundingBox()).height).toBeLessThanOrEqual(600);
    }
  });
});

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
