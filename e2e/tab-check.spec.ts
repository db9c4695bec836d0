import { COOKING, COOKING_COMMENTS } from "./site/index.ts";
import { PROGRAM_ID } from "./site/live/index.ts";
import { expect } from "./support/fixtures.ts";
import { test } from "./support/live.ts";
import { OPTIONS_PAGE } from "./support/session.ts";

const DIAGNOSTICS = `${OPTIONS_PAGE}#diagnostics`;

/** Comes back to the diagnostics page until its check of the tab is as expected. */
async function expectCheck(options, expected) {
  const check = async () => {
    await options.evaluate(() => dispatchEvent(new Event("focus")));
    return JSON.parse(await options.locator("pre").innerText());
  };
  await expect.poll(check).toMatchObject({ tab: expected });
}

test("the check says what a watch page sent and has, and names nothing", async ({
  site,
  page,
  watch,
  openExtensionPage,
}) => {
  const options = await openExtensionPage(DIAGNOSTICS);
  await expectCheck(options, "noTab");
  await expect(options.getByText("open that page in another tab")).toBeVisible();

  await watch.open(COOKING.id, { paused: true });
  await expectCheck(options, {
    page: "video",
    hookSaw: { comments: 1 },
    watchData: "v4",
    selectors: { video: 1, commentCanvas: 1, fullscreenTarget: 1, commentButton: 1, seekBar: 1 },
    problem: null,
  });
  const report = await options.locator("pre").innerText();
  expect(JSON.parse(report).tab.comments).toBeGreaterThan(0);
  expect(report).not.toMatch(/[^\s!-~]|nvc:/);
  expect(report).not.toContain(COOKING.id);

  const comments = [{ body: COOKING_COMMENTS.onTopic.body }];
  await watch.open(site.add({ shape: "old", comments }).id, { paused: true });
  await page.locator('[data-name="comment"]').evaluate((layer) => layer.removeAttribute("data-name"));
  await expectCheck(options, { watchData: "old", selectors: { video: 1, commentCanvas: 0 }, comments: 1 });

  await watch.open(site.add({ shape: "unknown", comments }).id, { paused: true });
  await expectCheck(options, { watchData: "unreadable", problem: "unknownVideo" });

  await watch.openShort(site.add({ id: "ss1", comments }).id);
  await expectCheck(options, { page: "shorts", selectors: { activeEntry: 1 } });
});

test("the check says what a broadcast sent", async ({ live, openExtensionPage }) => {
  await live.open();
  await live.passed("草");
  const options = await openExtensionPage(DIAGNOSTICS);
  const hookSaw = { segments: expect.any(Number), chats: expect.any(Number) };
  await expectCheck(options, { page: "live", hookSaw, comments: 2 });
  await expect(options.locator("pre")).not.toContainText(PROGRAM_ID);
});
