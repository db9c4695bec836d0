import { rm } from "node:fs/promises";
import { join } from "node:path";
import { MODEL_FOLDER } from "../src/inference/extension-files.ts";
import { COOKING, COOKING_COMMENTS } from "./site/index.ts";
import { badgeText, storeRules, storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { openList } from "./support/list.ts";
import { expectAccessible, openPart, openTab } from "./support/popup.ts";

const addVideo = (site, bodies, fields = {}) =>
  site.add({ comments: bodies.map((body, index) => ({ body, vposMs: 1000 * index })), ...fields }).id;
const expectShown = (popup, tally) => expect(popup.getByRole("status")).toContainText(`${tally} shown`);

test("names are grouped, veiled with spoilers, and muted in one click", async ({
  site,
  page,
  watch,
  openPopup,
}) => {
  const kept = ["この声は花澤香菜さんだな", "さすがポケモン"];
  const hidden = [
    "ミルフィナちゃんかわいい",
    "ミルフィナちゃん好き",
    "ﾐﾙﾌｨｰﾅちゃんかわいい",
    "これガンダムで見たやつだ",
  ];
  const id = addVideo(site, [...kept, ...hidden], { title: "ポケットモンスター 第1話", tags: ["ポケモン"] });
  await watch.open(id, { paused: true });
  const popup = await openPopup();
  await popup.getByRole("checkbox", { name: "Spoilers" }).check();
  await openPart(popup, "Names");
  await expect(popup.getByRole("button", { name: "Reveal names" })).toBeVisible();
  await expect(popup.getByText("Reading the comments")).toBeHidden();
  expect(await popup.content()).not.toContain("ミルフィナ");

  await popup.getByRole("button", { name: "Reveal names" }).click();
  await expect(popup.getByRole("checkbox").first()).toHaveAccessibleName("ミルフィナ 3");
  await popup.getByRole("checkbox").first().check();
  await expectShown(popup, "3 of 6");
  await popup.getByRole("switch", { name: "Hide other works" }).check();
  await expectShown(popup, "2 of 6");
  await expectAccessible(popup);

  await watch.open(id, { paused: true });
  expect(await watch.drawnTexts(), "the next reply is filtered before it arrives").toEqual(kept);
  const list = await openList(page);
  await expect(list.locator(".reason")).toHaveText([...Array(3).fill("Muted name"), "Another work"]);

  await watch.open(COOKING.id, { paused: true });
  await expect(popup.getByRole("status")).not.toContainText("of 6");
  await popup.getByRole("checkbox", { name: "ミルフィナ" }).dblclick();
  await expect(
    popup.getByRole("checkbox", { name: "ミルフィナ" }),
    "it can be unmuted anywhere",
  ).toBeHidden();
  await popup.getByRole("button", { name: "Undo" }).click();
  await expect(popup.getByRole("checkbox", { name: "ミルフィナ" })).toBeChecked();
});

test("the values chart notes a one-sided filter, and needs enough opinions", async ({
  site,
  watch,
  serviceWorker,
  openPopup,
}) => {
  const opinions = ["それは普通に犯罪だから逮捕されるべき", "先に弱い敵から倒した方が効率がいいと思う"];
  await watch.open(addVideo(site, [...Array(12).fill(opinions).flat(), "草"]), { paused: true });
  const popup = await openPopup();
  await openPart(popup, "Balance of opinions");
  const cells = (name) => popup.getByRole("row", { name }).getByRole("cell");
  await expect(cells("Law and order")).toHaveText(["", "12", "0"]);
  await expect(cells("Effectiveness")).toHaveText(["", "12", "0"]);
  await expect(popup.getByText("Your filter hides 100%")).toBeHidden();

  await storeRules(serviceWorker, [{ type: "word", pattern: "逮捕" }]);
  await expect(cells("Law and order")).toHaveText(["", "0", "12"]);
  await expect(popup.getByText(/hides 100% .* “Law and order”, against 0%/)).toBeVisible();
  await expectAccessible(popup);

  await watch.open(addVideo(site, opinions), { paused: true });
  await expect(popup.getByText("Too few opinions to show a pattern: 2,")).toBeVisible();
  await expect(popup.getByRole("table")).toBeHidden();
});

test("each reading level keeps less, and short slang is not easy", async ({ site, watch, openPopup }) => {
  const id = addVideo(site, ["かわいい", "この人は意外と優しいんだね", "草", "ksk"]);
  await watch.open(id, { paused: true });
  const popup = await openPopup();
  await openTab(popup, "More");
  const levels = popup.getByRole("radiogroup", { name: "Easy Japanese" });
  for (const [name, shown] of Object.entries({ Advanced: 3, Medium: 2, Off: 4, Beginner: 1 })) {
    await levels.getByRole("radio", { name }).check();
    await expectShown(popup, `${shown} of 4`);
  }
  await watch.open(id);
  expect(await watch.drawnTexts()).toEqual(["かわいい"]);
});

test.describe(() => {
  test.use({ modifiedExtension: { edit: (folder) => rm(join(folder, MODEL_FOLDER, "onnx/extras.onnx")) } });

  test("their model is not missed until it is needed, and then costs no comment", async ({
    watch,
    serviceWorker,
    openPopup,
  }) => {
    const popup = await openPopup();
    await expect(async () => {
      await watch.open(COOKING.id, { paused: true });
      expect(await badgeText(serviceWorker)).toMatch(/^\d+$/);
    }).toPass();

    await storeSettings(serviceWorker, { profile: { readingLevel: "beginner" } });
    await watch.open(COOKING.id, { paused: true });
    await expect(popup.getByRole("alert")).toContainText("names, values and reading level failed");
    const drawn = await watch.drawnTexts();
    expect(drawn).toContain("草");
    expect(drawn).not.toContain(COOKING_COMMENTS.abuse.body);
  });
});
