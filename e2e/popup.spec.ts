import AxeBuilder from "@axe-core/playwright";
import { ANIME, COOKING, COOKING_COMMENTS, SEARCH_URL } from "./site/index.ts";
import { popupCounts } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";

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

  await popup.getByRole("checkbox", { name: "Trains" }).uncheck();
  await shownNow().toBe(shown - (await chipCount(popup, "Trains")));
  await popup.getByRole("checkbox", { name: "Trains" }).check();

  await popup.getByRole("checkbox", { name: "Cooking" }).uncheck();
  await expect(popup.getByText("“Cooking” still shows here")).toBeVisible();
  await shownNow().toBe(shown);

  await popup.getByRole("checkbox", { name: "Spoilers" }).uncheck();
  await shownNow().toBeLessThan(shown);
});

test("a pause holds for its video alone", async ({ watch, openPopup }) => {
  await watch.open(COOKING.id, { paused: true });
  const popup = await openPopup();
  await popup.getByRole("button", { name: "Pause for this video" }).click();
  await expect(popup.getByRole("status")).toContainText("Paused for this video");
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
  await expect
    .poll(() => serviceWorker.evaluate(async () => JSON.stringify(await chrome.storage.local.get())))
    .toContain('"strict"');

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

test.describe(() => {
  test.use({ language: "ja" });

  test("it speaks Japanese, fits a popup, and passes axe in both themes", async ({ watch, openPopup }) => {
    await watch.open(COOKING.id, { paused: true });
    const popup = await openPopup();
    await expect(popup.getByRole("status")).toHaveText(/フィルター中\d+件中 \d+件を表示/);
    expect((await popup.locator("body").boundingBox()).height).toBeLessThanOrEqual(600);
    for (const colorScheme of ["light", "dark"]) {
      await popup.emulateMedia({ colorScheme });
      expect((await new AxeBuilder({ page: popup }).analyze()).violations).toEqual([]);
    }
  });
});
