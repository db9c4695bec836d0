import { ANIME, COOKING, COOKING_COMMENTS } from "./site/index.ts";
import { storeRules } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { addRule, goToSection, readStorage, ruleRows, writeStorage } from "./support/options.ts";
import { OPTIONS_PAGE } from "./support/session.ts";

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';

test("rules of every type are added, edited, switched off and deleted, and decide what a video shows", async ({
  openExtensionPage,
  site,
  watch,
}) => {
  const options = await openExtensionPage(OPTIONS_PAGE);
  const patterns = ruleRows(options).locator("code");
  await addRule(options, "(unclosed", "Regex");
  await expect(options.getByRole("alert").filter({ hasText: "Unterminated group" })).toBeVisible();
  await addRule(options, "/^w{5}$/i", "Regex");
  await addRule(options, "ﾈｺ");
  await addRule(options, "ねこ");
  await expect(options.getByText("You already have this rule.")).toBeVisible();
  await addRule(options, "なるほど", "Whole text");
  await addRule(options, "nvc:pest", "User");
  await addRule(options, "big", "Command");
  await addRule(options, "-500", "NG score");
  await addRule(options, MARKUP);
  await options.getByLabel("Applies to").selectOption("Video");
  await options.getByRole("textbox", { name: "Video" }).fill(`https://www.nicovideo.jp/watch/${ANIME.id}`);
  await addRule(options, "すごい");
  await options.getByLabel("Applies to").selectOption("Genre");
  await options.getByRole("combobox", { name: "Genre" }).selectOption("Cooking");
  await options.getByRole("radio", { name: "Allow" }).check();
  await addRule(options, COOKING_COMMENTS.abuse.body);
  await expect(patterns).toHaveCount(9);
  await expect(patterns.nth(2)).toHaveText(MARKUP);
  await expect(options.locator("main :is(img, b)")).toHaveCount(0);
  await expect(options.getByText(`Added “${COOKING_COMMENTS.abuse.body}”`)).toBeVisible();

  const kept = ["なるほどね", "すごい", COOKING_COMMENTS.abuse.body];
  const video = site.add({
    genre: "cooking",
    comments: [
      ...[...kept, "WWWWW", "ネコかわいい", "なるほど"].map((body) => ({ body })),
      { body: "こんにちは", userId: "nvc:pest" },
      { body: "おおお", commands: ["big"] },
      { body: "ふむふむ", score: -600 },
    ],
  });
  const shown = async () => {
    await watch.open(video.id, { paused: true });
    return (await watch.drawnTexts()).sort();
  };
  expect(await shown()).toEqual(kept.toSorted());

  await options.getByRole("switch", { name: "Use big" }).uncheck();
  await options.getByRole("button", { name: "Edit ﾈｺ" }).press("Enter");
  await expect(ruleRows(options).getByLabel("Pattern")).toBeFocused();
  await ruleRows(options).getByLabel("Pattern").fill("いぬ");
  await options.keyboard.press("Enter");
  await expect(options.getByRole("button", { name: "Edit いぬ" })).toBeFocused();

  const before = await patterns.allInnerTexts();
  await options.getByRole("button", { name: "Delete nvc:pest" }).press("Enter");
  await expect(patterns).toHaveCount(8);
  await options.getByText("Deleted “nvc:pest”").waitFor();
  await expect(options.getByRole("button", { name: "Undo" })).toBeFocused();
  await options.keyboard.press("Enter");
  await expect(patterns).toHaveText(before);
  await expect(
    options.getByText("Saved “いぬ”"),
    "the undo is saved, and the edit before it is next",
  ).toBeVisible();
  expect(await shown()).toEqual([...kept, "おおお", "ネコかわいい"].sort());
});

test("the undo history outlasts other switches, and a double click counts once", async ({
  openExtensionPage,
  serviceWorker,
}) => {
  await storeRules(
    serviceWorker,
    [..."abc"].map((pattern) => ({ type: "word", pattern })),
  );
  const options = await openExtensionPage(OPTIONS_PAGE);
  const patterns = ruleRows(options).locator("code");
  const undo = options.getByRole("button", { name: "Undo" });
  await options.getByRole("button", { name: "Delete c" }).dblclick({ delay: 50 });
  await options.getByText("Deleted “c”").waitFor();
  await options.getByRole("button", { name: "Delete b" }).click();
  await options.getByText("Deleted “b”").waitFor();
  await options.getByRole("switch", { name: "Use a" }).uncheck();
  await goToSection(options, "Display and speed");
  await options.getByRole("switch", { name: "Peek" }).check();
  await expect.poll(async () => (await readStorage(serviceWorker)).settings?.value.peek).toBe(true);

  await goToSection(options, "Rules");
  await undo.dblclick({ delay: 50 });
  await options.getByText("Deleted “c”").waitFor();
  await expect(patterns).toHaveText(["b", "a"]);
  await undo.press("Enter");
  await expect(patterns).toHaveText(["c", "b", "a"]);
  await expect(options.locator(".undo-bar"), "the keyboard keeps its place").toBeFocused();
  await expect(undo).toBeHidden();
  await expect(options.getByRole("switch", { name: "Use a" })).not.toBeChecked();
});

test("a repeated press adds, saves and deletes once", async ({ openExtensionPage, serviceWorker }) => {
  const words = [..."abcd"].map((pattern) => ({ type: "word", pattern }));
  await storeRules(serviceWorker, [{ type: "word", pattern: "off", disabled: "byViewer" }, ...words]);
  const options = await openExtensionPage(OPTIONS_PAGE);
  const patterns = ruleRows(options).locator("code");
  const button = (name) => options.getByRole("button", { name, exact: true });
  await options.getByLabel("Pattern").fill("off ");
  await button("Add").dblclick({ delay: 50 });
  await options.getByText("Added “off”").waitFor();
  await expect(options.getByText("Please enter a pattern")).toBeHidden();

  // The form closes, and another rule's row moves under the pointer.
  await button("Edit d").dblclick({ delay: 50 });
  await ruleRows(options).getByLabel("Pattern").fill("e");
  await button("Save").dblclick({ delay: 200 });
  await options.getByText("Saved “e”").waitFor();
  await button("Edit c").click();
  await button("Save").click();
  await expect(button("Edit c")).toBeFocused();

  // Undo takes the focus while the key is still down.
  await button("Delete a").focus();
  await options.keyboard.down("Enter");
  await options.getByText("Deleted “a”").waitFor();
  await expect(button("Undo")).toBeFocused();
  await options.keyboard.down("Enter");
  await options.keyboard.up("Enter");
  await button("Undo").click();
  await expect(options.getByText("Saved “e”"), "saving no change is not an edit").toBeVisible();
  await expect(patterns).toHaveText(["off", "e", "c", "b", "a"]);
  await expect(ruleRows(options).getByRole("switch", { checked: true })).toHaveCount(5);

  await goToSection(options, "Filter");
  await button("Add genre").dblclick({ delay: 50 });
  await expect(options.getByRole("radiogroup", { name: "Profile to edit" })).toHaveText("CommonAnime");
});

test("a whole text keeps its lines when it is edited", async ({ openExtensionPage, serviceWorker }) => {
  const pattern = "　∧∧\n(´∀｀)";
  await storeRules(serviceWorker, [{ type: "text", pattern }]);
  const options = await openExtensionPage(OPTIONS_PAGE);
  await options.getByRole("button", { name: "Edit" }).click();
  for (const key of ["ControlOrMeta+End", "Shift+Enter", "w", "Enter"]) await options.keyboard.press(key);
  await expect
    .poll(async () => (await readStorage(serviceWorker)).rules.value)
    .toMatchObject([{ pattern: `${pattern}\nw` }]);
});

test("rules given by the address of a video, a tag and a user apply", async ({
  openExtensionPage,
  site,
  watch,
}) => {
  const comments = [{ body: "うぽつ" }, { body: "わこつ" }, { body: "おつ" }, { body: "草", userId: "12" }];
  const video = site.add({ comments, tags: ["料理"] });
  const options = await openExtensionPage(OPTIONS_PAGE);
  await addRule(options, "https://www.nicovideo.jp/user/12", "User");
  for (const [scope, path, word] of [
    ["Video", `watch/${video.reply.data.threads[0].id}`, "うぽつ "],
    ["Tag", `tag/${encodeURIComponent("料理")}`, "わこつ"],
  ]) {
    await options.getByLabel("Applies to").selectOption(scope);
    await options.getByRole("textbox", { name: scope }).fill(`https://www.nicovideo.jp/${path}`);
    await addRule(options, word);
  }
  await options.getByText("Added “わこつ”").waitFor();
  await watch.open(video.id, { paused: true });
  expect(await watch.drawnTexts()).toEqual(["おつ"]);
});

test("spaces and an input method type as usual, and two tabs editing at once lose nothing", async ({
  context,
  openExtensionPage,
  serviceWorker,
}) => {
  const first = await openExtensionPage(OPTIONS_PAGE);
  const ime = await context.newCDPSession(first);
  await first.getByLabel("Pattern").pressSequentially("a b ");
  await ime.send("Input.imeSetComposition", { text: "ねこ", selectionStart: 2, selectionEnd: 2 });
  await first.keyboard.press("Enter");
  await ime.send("Input.insertText", { text: "猫" });
  await expect(first.getByLabel("Pattern")).toHaveValue("a b 猫");
  await first.keyboard.press("Enter");
  await expect(ruleRows(first).locator("code")).toHaveText(["a b 猫"]);

  const second = await openExtensionPage(OPTIONS_PAGE);
  // Typed from inside the pages, which is fast enough for their writes to overlap.
  const addMany = (page, name) =>
    page.evaluate(async (name) => {
      const field = document.querySelector("form textarea");
      for (let i = 0; i < 30; i++) {
        field.value = `${name} ${i}`;
        field.dispatchEvent(new Event("input"));
        await new Promise(setTimeout);
        field.form.requestSubmit();
      }
    }, name);
  await Promise.all([addMany(first, "first"), addMany(second, "second")]);
  await expect.poll(async () => (await readStorage(serviceWorker)).rules?.value.length).toBe(61);
  for (const page of [first, second]) await expect(ruleRows(page)).toHaveCount(61);
});

test("among 10,000 rules, one is found and a runaway regex is disabled and named", async ({
  openExtensionPage,
  serviceWorker,
}) => {
  const rule = (_, id) => ({ id: String(id), action: "block", type: "word", pattern: `ワード${id}番` });
  await writeStorage(serviceWorker, { rules: { version: 1, value: Array.from({ length: 10_000 }, rule) } });
  const options = await openExtensionPage(OPTIONS_PAGE);
  await expect(ruleRows(options)).toHaveCount(100);
  await options.getByRole("button", { name: "Show more (9,900 left)" }).click();
  await expect(ruleRows(options)).toHaveCount(200);
  await options.getByRole("searchbox").fill("わーど１２３");
  await expect(options.getByText("11 of 10,000")).toBeVisible();
  await options.getByRole("button", { name: "Delete these" }).click();
  await expect(options.getByText("0 of 9,989")).toBeVisible();
  await options.getByRole("searchbox").clear();

  await addRule(options, "^(あ+)+$", "Regex");
  await options.getByText("Added").waitFor();
  await goToSection(options, "Try it");
  await options.getByLabel("Comments to try").fill(`${"あ".repeat(60)}い\nワード77番`);
  await expect(options.getByRole("listitem")).toHaveText([/^Shown/, /^Hidden.*Block rule ワード77番/]);
  await goToSection(options, "Rules");
  await expect(options.getByRole("alert").filter({ hasText: "took too long" })).toContainText("/^(あ+)+$/");
  await expect(ruleRows(options).first()).toContainText("Disabled: too slow");
  await expect(ruleRows(options).first().getByRole("switch")).not.toBeChecked();
});

test("storage that is corrupt, full or from a newer version loses nothing", async ({
  openExtensionPage,
  serviceWorker,
  watch,
}) => {
  const good = { id: "1", action: "block", type: "word", pattern: "中央線" };
  const settings = { version: 1, value: { peek: 7, profile: { coverage: "lots", strictness: "strict" } } };
  await writeStorage(serviceWorker, { settings, rules: { version: 1, value: [null, good, { id: 2 }] } });
  const options = await openExtensionPage(`${OPTIONS_PAGE}#filter`);
  await expect(options.getByRole("slider")).toHaveValue("100");
  await expect(options.getByRole("radio", { name: "Strict" })).toBeChecked();
  await goToSection(options, "Rules");
  await expect(ruleRows(options).locator("code")).toHaveText([good.pattern]);
  await watch.open(COOKING.id, { paused: true });
  expect(await watch.drawnTexts()).not.toContain(COOKING_COMMENTS.offTopic.body);

  await serviceWorker.evaluate(async () => {
    const { local } = chrome.storage;
    await local.set({ filler: "x".repeat(local.QUOTA_BYTES - (await local.getBytesInUse()) - 20) });
  });
  await addRule(options, "one too many");
  await expect(options.getByText("Storage is full, so the change was not saved.")).toBeVisible();
  await expect(options.getByLabel("Pattern")).toHaveValue("one too many");
  await expect(ruleRows(options).locator("code")).toHaveText([good.pattern]);
  await serviceWorker.evaluate(() => chrome.storage.local.remove("filler"));
  await options.getByRole("button", { name: "Add" }).click();
  await expect(options.getByText("Added “one too many”")).toBeVisible();

  const newer = {
    settings: { version: 99, value: { novel: 1 } },
    rules: { version: 99, value: [good, "novel"] },
  };
  await writeStorage(serviceWorker, newer);
  await expect(ruleRows(options)).toHaveCount(1);
  const refusal = options.getByText("saved by a newer Komefurui");
  await options.getByRole("button", { name: "Delete 中央線" }).click();
  await expect(refusal).toBeVisible();
  await options.getByRole("alert").getByRole("button", { name: "Dismiss" }).click();
  await expect(refusal).toBeHidden();
  await goToSection(options, "Filter");
  await options.getByRole("radio", { name: "Calm" }).click();
  await expect(refusal).toBeVisible();
  await expect(options.getByRole("radio", { name: "Light" })).toBeChecked();
  expect(await readStorage(serviceWorker)).toEqual(newer);
});
