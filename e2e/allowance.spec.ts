import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { COOKING, KIND_LINES } from "./site/index.ts";
import { badgeText, storeRules } from "./support/extension.ts";
import { expect } from "./support/fixtures.ts";
import { test } from "./support/live.ts";

const [ABUSE] = KIND_LINES.abuse;

/** Using up the real allowance would take minutes, so this build has none. */
async function removeAllowance(folder) {
  const path = join(folder, "src/content/content.iife.js");
  const parts = (await readFile(path, "utf8")).split(/\b6e5(?=,[\w$]+=2500\b)/);
  expect(parts.length).toBe(2);
  await writeFile(path, parts.join("0"));
}

test.use({ modifiedExtension: { edit: removeAllowance } });

test("past the allowance, videos and broadcasts get every comment and the popup says why", async ({
  watch,
  live,
  openPopup,
  serviceWorker,
}) => {
  await storeRules(serviceWorker, [{ type: "regex", pattern: "." }]);
  await watch.open(COOKING.id, { paused: true });
  expect(await watch.reply()).toEqual(COOKING.reply);
  const popup = await openPopup();
  await expect(popup.getByRole("alert")).toContainText("than the limit allows");
  expect(await badgeText(serviceWorker)).toBe("!");

  await live.open();
  expect(await live.passed(ABUSE)).toEqual([ABUSE]);
  await popup.reload();
  await expect(popup.getByRole("alert")).toContainText("than the limit allows");
});
