import { readFile, truncate, writeFile } from "node:fs/promises";
import stored from "../src/settings/fixtures/stored-v3.json" with { type: "json" };
import { storeRules } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { goToSection, readStorage, ruleRows, sourceFile, writeStorage } from "./support/options.ts";
import { OPTIONS_PAGE } from "./support/session.ts";

const choose = (options, content) =>
  options
    .getByLabel("Choose a file")
    .setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });

test("each tool's list is told by its content, reported on and added", async ({
  openExtensionPage,
  site,
  watch,
}) => {
  const options = await openExtensionPage(`${OPTIONS_PAGE}#transfer`);
  const leftOut = options.getByRole("list", { name: "Cannot be carried over" });
  for (const [file, summary, remark] of [
    ["mico.txt", "mico list. New rules: 7. Duplicates: 0", /\/\(閉じ忘れ\/Line 6: .*Unterminated group/],
    ["mico-backup.json", "mico list. New rules: 4. Duplicates: 1", /sm666It is not a rule about comments/],
    ["comment-filter2.jsonl", "comment-filter2 list. New rules: 3. Duplicates: 1", /草.*does not rewrite/],
    [
      "ZenzaWatch.config.json",
      "ZenzaWatch list. New rules: 4. Duplicates: 3",
      /ue redA rule takes one command/,
    ],
  ]) {
    const text = await readFile(sourceFile(`imports/fixtures/${file}`), "utf8");
    await choose(options, `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`);
    await expect(options.getByText(summary)).toBeVisible();
    await expect(leftOut).toContainText(remark);
    await options.getByRole("button", { name: "Add these rules" }).click();
    await options.getByRole("button", { name: "Dismiss" }).click();
  }
  await choose(options, "@comment-body\nundone\n/<b>(/");
  await expect(leftOut).toContainText("/<b>(/");
  await options.getByRole("button", { name: "Add these rules" }).click();
  await options.getByRole("button", { name: "Undo" }).click();
  await options.getByText("Added 4 rules").waitFor();
  await goToSection(options, "Rules");
  await expect(ruleRows(options)).toHaveCount(18);

  const comments = ["宣伝乙です", "後ろ後ろ", "歌詞職人さんありがとう"].map((body) => ({ body }));
  await watch.open(site.add({ comments, tags: ["ホラー"] }).id, { paused: true });
  expect(await watch.drawnTexts()).toEqual(["歌詞職人さんありがとう"]);
});

test("a plain list reads the same in UTF-8 and UTF-16", async ({ openExtensionPage }) => {
  const options = await openExtensionPage(`${OPTIONS_PAGE}#transfer`);
  const previewed = options.getByRole("list", { name: "Rules to add" }).locator("code");
  for (const [name, encode] of Object.entries({
    "UTF-8": (text) => Buffer.from(text),
    "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
    "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
  })) {
    const words = ["宣伝乙", "<b>𠮷</b>", name];
    await choose(options, encode(`\uFEFF${words.join("\r\n")}\r\n`));
    await expect(previewed).toHaveText(words);
    await expect(options.getByText("A list of words. New rules: 3.")).toBeVisible();
  }
});

test("an import switches on a rule that was off, and says which arrive off", async ({
  openExtensionPage,
  serviceWorker,
}) => {
  await storeRules(serviceWorker, [
    { type: "word", pattern: "a", disabled: "byViewer" },
    { type: "word", pattern: "b" },
  ]);
  const before = await readStorage(serviceWorker);
  const options = await openExtensionPage(`${OPTIONS_PAGE}#transfer`);
  await choose(options, '{"wordFilter":["a","c"],"enableFilter":false}');
  await expect(options.getByText("Arriving switched off, as they are in the file: 1.")).toBeVisible();
  await expect(options.getByRole("listitem")).toHaveText([/cArrives switched off/]);

  await choose(options, "a\nb");
  await expect(
    options.getByText("Duplicates: 1. Yours that are off and will be switched on: 1."),
  ).toBeVisible();
  await options.getByRole("button", { name: "Add these rules" }).dblclick({ delay: 50 });
  await options.getByText("Added “a”").waitFor();
  await expect(options.getByRole("button", { name: "Add these rules" })).toBeDisabled();
  await goToSection(options, "Rules");
  await expect(ruleRows(options).getByRole("switch", { checked: true })).toHaveCount(2);
  await options.getByRole("button", { name: "Undo" }).click();
  await expect(options.getByRole("button", { name: "Undo" })).toBeHidden();
  expect(await readStorage(serviceWorker)).toEqual(before);
});

test("one Undo takes back a restore, however often it was pressed", async ({
  openExtensionPage,
  serviceWorker,
}) => {
  await storeRules(serviceWorker, [{ type: "word", pattern: "earlier" }]);
  const options = await openExtensionPage(`${OPTIONS_PAGE}#transfer`);
  const backup = await readFile(sourceFile("settings/fixtures/backup-v1.json"));
  const restore = options.getByRole("button", { name: "Restore" });
  await choose(options, backup);
  await restore.dblclick();
  await options.getByText("The backup is restored").waitFor();
  await choose(options, backup);
  await expect(options.getByText("are the same as this backup")).toBeVisible();
  await expect(restore).toBeDisabled();
  await options.getByRole("button", { name: "Undo" }).click();
  await expect(options.getByRole("button", { name: "Undo" })).toBeHidden();
  expect((await readStorage(serviceWorker)).rules.value).toMatchObject([{ pattern: "earlier" }]);
  await expect(restore).toBeEnabled();
});

test("a backup restores everything, and a file that is refused changes nothing", async ({
  openExtensionPage,
  serviceWorker,
}, testInfo) => {
  await writeStorage(serviceWorker, stored);
  const options = await openExtensionPage(`${OPTIONS_PAGE}#transfer`);
  const download = options.waitForEvent("download");
  await options.getByRole("button", { name: "Save a backup" }).click();
  expect((await download).suggestedFilename()).toMatch(/^komefurui-\d{4}-\d\d-\d\d\.json$/);
  const backup = await readFile(await (await download).path(), "utf8");

  const refusal = (cause) => expect(options.getByRole("alert").filter({ hasText: cause })).toBeVisible();
  for (const [content, cause] of [
    [Buffer.concat([Buffer.from("@comment-body\n"), Buffer.from([0x91, 0x90])]), "Shift_JIS"],
    [backup.slice(0, 200), "cut short"],
    [Buffer.from(backup, "utf16le"), "save it as UTF-8"],
    [backup.replace(/"version": \d+/, '"version": 99'), "made by a newer Komefurui"],
    [backup.replace('"coverage": 70', '"coverage": 700'), "settings.profile.coverage"],
    ["<html></html>", "none of the known formats"],
  ]) {
    await choose(options, content);
    await refusal(cause);
  }
  const huge = testInfo.outputPath("huge.txt");
  await writeFile(huge, "@comment-body\n");
  await truncate(huge, 2 ** 30);
  await options.getByLabel("Choose a file").setInputFiles(huge);
  await refusal("the limit is 32 MB");
  expect(await readStorage(serviceWorker)).toEqual(stored);

  const newer = { settings: { version: 2, value: {} }, rules: { version: 99, value: "novel" } };
  await writeStorage(serviceWorker, newer);
  await choose(options, backup);
  await options.getByRole("button", { name: "Restore" }).click();
  await refusal("saved by a newer Komefurui");
  expect(await readStorage(serviceWorker)).toEqual(newer);

  await serviceWorker.evaluate(() => chrome.storage.local.clear());
  await options.getByRole("button", { name: "Restore" }).click();
  await options.getByText("The backup is restored").waitFor();
  expect(await readStorage(serviceWorker)).toMatchObject(stored);

  // A second restore does not put the data from before the first out of reach.
  await storeRules(serviceWorker, [{ type: "word", pattern: "between" }]);
  await options.getByRole("button", { name: "Restore" }).click();
  const storedRules = () => expect.poll(async () => (await readStorage(serviceWorker)).rules.value);
  await storedRules().toEqual(stored.rules.value);
  await options.getByRole("button", { name: "Undo" }).click();
  await storedRules().toMatchObject([{ pattern: "between" }]);
  // Undoing the first keeps the rule that was added after it.
  await options.getByRole("button", { name: "Undo" }).click();
  await expect.poll(async () => (await readStorage(serviceWorker)).settings.value.profile.coverage).toBe(100);
  await storedRules().toMatchObject([{ pattern: "between" }]);
});
