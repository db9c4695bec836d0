import { ANIME, COOKING, COOKING_COMMENTS } from "./site/index.ts";
import { badgeText, popupCounts, storeRules, storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, expectAccessible, LIST_PATH, openList } from "./support/list.ts";

const MARKUP = '<img src=x onerror="alert(1)"><b>太字</b>';

const storedRules = (serviceWorker) =>
  serviceWorker.evaluate(async () => (await chrome.storage.local.get("rules")).rules?.value ?? []);

test("hidden text stays veiled, to search too, until it is asked for", async ({ page, watch, openPopup }) => {
  const { abuse, onTopic, lowScore } = COOKING_COMMENTS;
  await watch.open(COOKING.id, { paused: true });
  const popup = await openPopup();
  const { shown, total } = await popupCounts(popup);
  const list = await openList(page, () => button(popup, "Comment list").click());
  await expect(list.getByRole("tab")).toHaveText([`Hidden ${total - shown}`, `Shown ${shown}`]);

  const row = list
    .getByRole("listitem")
    .filter({ hasText: /^0:03 Abuse (Possibly|Likely|Clearly)/ })
    .last();
  await button(row, "Actions").click();
  await expect(button(row, "Always show")).toBeVisible();
  expect(await list.content()).not.toMatch(/うp主|きもい|死ね/);
  await list.getByRole("searchbox").fill("死ねカス");
  await expect(list.getByText("No comment matches")).toBeVisible();

  await list.getByRole("searchbox").fill("abuse");
  await button(row, "Reveal text").click();
  await expect(row).toContainText(abuse.body);
  await list.getByRole("searchbox").fill("死ね");
  await expect(list.getByRole("listitem")).toHaveCount(1);
  await list.getByRole("switch", { name: "Reveal all" }).check();
  await expect(list.getByRole("listitem").nth(1)).toContainText("死ね");

  await list.getByRole("tab", { name: "Hidden" }).press("ArrowRight");
  await list.getByRole("searchbox").fill("ｽﾊﾟｲｽの香り");
  await expect(list.getByRole("listitem")).toContainText([onTopic.body]);
  await list.getByRole("searchbox").fill(lowScore.body);
  await expect(list.getByText("No comment matches"), "what the site hides is not listed").toBeVisible();

  await watch.goTo(ANIME.id);
  await list.getByRole("searchbox").fill("星を数える夜");
  await expect(list.getByRole("listitem")).toContainText(["Uploader"]);
});

test("one click overrules a verdict, and undo takes it back", async ({
  site,
  page,
  watch,
  serviceWorker,
}) => {
  const { id } = site.add({
    comments: [
      { body: COOKING_COMMENTS.abuse.body, userId: "a" },
      { body: "カレーの香りがいい", userId: "b" },
      { body: "かれー食べたい", userId: "c" },
      { body: "こんばんは", userId: "b" },
      { body: "わこつ", userId: "b" },
      { body: MARKUP, userId: "d" },
    ],
  });
  await watch.open(id, { paused: true });
  const list = await openList(page);
  const expectHidden = (count) => expect(list.getByRole("tab").first()).toHaveText(`Hidden ${count}`);
  const undo = async () => {
    await button(list, "Undo").click();
    await expectHidden(1);
    await expect(button(list, "Undo")).toBeHidden();
  };

  await button(list, "Actions").click();
  await button(list, "Always show").click();
  await expectHidden(0);
  await expect.poll(() => badgeText(serviceWorker)).toBe("");
  await list.getByRole("tab", { name: "Shown" }).click();
  await expect(list.getByText("Matching rule")).toBeVisible();
  await button(list, "Always hide").click();
  await expectHidden(1);
  await list.getByText("This text will always be hidden").waitFor();
  await button(list, "Undo").click();
  await expectHidden(0);
  await button(list, "Remove rule").click();
  await expectHidden(1);
  await list.getByText("The rule is removed").waitFor();
  await button(list, "Undo").click();
  await expectHidden(0);
  await list.getByText("This text will always be shown").waitFor();
  await undo();

  await button(list, "カレーの香りがいい").click();
  for (const [action, hidden] of [
    ["Always hide", 2],
    ["Block “カレー”", 3],
    ["Block poster", 4],
  ]) {
    await button(list, action).click();
    await expectHidden(hidden);
    await undo();
  }
  await expect.poll(() => storedRules(serviceWorker)).toEqual([]);

  await button(list, MARKUP).click();
  await expect(list.locator("main img, main b")).toHaveCount(0);
  await list.getByRole("textbox", { name: "Word to block" }).pressSequentially("img src");
  await page.keyboard.press("Enter");
  await expectHidden(2);
  await expect.poll(() => storedRules(serviceWorker)).toMatchObject([{ type: "word", pattern: "img src" }]);
  expect(await watch.playerEvents()).toEqual([]);
});

test("a block that an allow rule outranks says so, and deletes no allow rule", async ({
  site,
  page,
  watch,
  serviceWorker,
}) => {
  const allowed = [
    { action: "allow", type: "word", pattern: "カレー" },
    { action: "allow", type: "user", pattern: "a" },
  ];
  await storeRules(serviceWorker, allowed);
  await watch.open(site.add({ comments: [{ body: "カレーの香り", userId: "a" }] }).id, { paused: true });
  const list = await openList(page);
  await list.getByRole("tab", { name: "Shown" }).click();
  await button(list, "Actions").click();
  for (const action of ["Always hide", "Block poster", "Block “カレー”"]) {
    await button(list, action).dblclick({ delay: 50 });
    await expect(list.getByText("an allow rule outranks it")).toBeVisible();
    await button(list, action).press("Enter");
    await expect(list.getByText("You already have this rule.")).toBeVisible();
    expect(await storedRules(serviceWorker)).toMatchObject([...allowed, { action: "block" }]);
    await button(list, "Undo").click();
    await expect(button(list, "Undo")).toBeHidden();
  }

  // With the second rule, replacing Always show's answer is still not enough.
  await button(list, "Always show").click();
  await list.getByText("This text will always be shown").waitFor();
  await button(list, "Always hide").click();
  await expect(list.getByText(/outranks it.*The opposite rule is removed/)).toBeVisible();

  await storeSettings(serviceWorker, { enabled: false });
  await expect(list.getByText("hides nothing while the filter is off")).toBeVisible();
});

test("Undo is at the keyboard after an edit in a long list", async ({ site, page, watch }) => {
  const comments = Array.from({ length: 200 }, (_, n) => ({
    body: n ? "うぽつ" : "わこつ",
    vposMs: n * 500,
  }));
  await watch.open(site.add({ comments }).id, { paused: true });
  const list = await openList(page);
  await list.getByRole("tab", { name: "Shown 200" }).click();
  await button(list, "Actions").first().press("Enter");
  // One takes its row away, and the other leaves it.
  for (const [action, shown] of [
    ["Always hide", 199],
    ["Always show", 200],
  ]) {
    await button(list, action).press("Enter");
    await list.getByRole("tab", { name: `Shown ${shown}` }).waitFor();
    await expect(button(list, "Undo")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(button(list, "Undo")).toBeHidden();
    await list.getByRole("tab", { name: "Shown 200" }).waitFor();
  }
});

test("it works in both fullscreen modes, and typing stays out of the player", async ({ page, watch }) => {
  await watch.open(COOKING.id, { paused: true });
  const opener = page.getByRole("button", { name: "What was hidden, and why" });
  const list = await openList(page, () => opener.press("Space"));
  await list.getByRole("tab", { name: "Shown" }).click();
  const ime = await page.context().newCDPSession(page);

  for (const mode of ["ブラウザ内最大化", "全画面"]) {
    await button(page, mode).click();
    await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(mode === "全画面");
    await list.getByRole("searchbox").click();
    await page.keyboard.type("a ");
    await ime.send("Input.imeSetComposition", { text: "からくち", selectionStart: 4, selectionEnd: 4 });
    await page.keyboard.insertText("辛口");
    await expect(list.getByRole("searchbox")).toHaveValue("a 辛口");
    await list.getByRole("searchbox").clear();
  }
  // The browser never confirms an input that removed its own frame, so these two are not awaited.
  button(list, "Close")
    .click()
    .catch(() => {});
  await expect(opener).toHaveAttribute("aria-expanded", "false");

  const reopened = await openList(page);
  await reopened.getByRole("searchbox").click();
  page.keyboard.down("Escape").catch(() => {});
  await expect(opener).toBeFocused();
  expect(await watch.playerEvents()).toEqual(["click", "click"]);
});

test("a list that the page embeds for itself stays blank", async ({ page, watch, extensionId }) => {
  await watch.open(COOKING.id, { paused: true });
  const genuine = await openList(page);
  expect(
    await page.evaluate(() => [frames.length, document.querySelector("komefurui-list").shadowRoot]),
  ).toEqual([0, null]);

  await page.evaluate(async (src) => {
    const frame = Object.assign(document.createElement("iframe"), { src });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow.postMessage(crypto.randomUUID(), "*", [port2]);
    port1.postMessage({ id: "1", type: "APPLY", path: ["commit"], argumentList: [] });
  }, `chrome-extension://${extensionId}${LIST_PATH}`);
  const embedded = page.frames().find((frame) => frame !== genuine && frame.url().endsWith(LIST_PATH));
  // Storage answers in order, so the frame's own look for the ticket is over by now.
  expect(await embedded.evaluate(() => chrome.storage.local.get()), "no ticket is left to use").toEqual({});
  await expect(embedded.locator("body")).toBeEmpty();
});

test("it lists 25,000 comments with a screenful of rows", async ({ site, page, watch, serviceWorker }) => {
  await storeSettings(serviceWorker, { lightMode: true });
  const comments = Array.from({ length: 25_000 }, (_, n) => ({ body: `うぽつ${n % 100}`, vposMs: n * 50 }));
  await watch.open(site.add({ comments: [...comments, { body: "おつ", vposMs: 1_300_000 }] }).id, {
    paused: true,
  });
  const list = await openList(page);
  await list.getByRole("tab", { name: "Shown 25,001" }).click();
  await expect(async () => {
    await list.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
    await expect(list.getByRole("listitem").last()).toContainText(/^21:40.*おつ/, { timeout: 1000 });
  }).toPass();
  expect(await list.getByRole("listitem").count()).toBeLessThan(40);

  await storeRules(serviceWorker, [{ type: "word", pattern: "うぽつ" }]);
  await expect(list.getByRole("tab")).toHaveText(["Hidden 25,000", "Shown 1"]);
});

test.describe(() => {
  test.use({ language: "ja" });

  test("it speaks Japanese, and passes axe in both themes", async ({ page, watch }) => {
    await watch.open(COOKING.id, { paused: true });
    const list = await openList(page);
    await button(list, "操作").first().click();
    await button(list, "常に隠す").click();
    await button(list, "内容を見る").first().click();
    await expect(button(list, "ルールを削除")).toBeVisible();
    await expectAccessible(list);
  });
});
