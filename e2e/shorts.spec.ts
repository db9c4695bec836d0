import { COOKING_COMMENTS } from "./site/index.ts";
import { badgeText, popupCounts, storeRules } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { openList } from "./support/list.ts";
import { findInks, inksOnScreen } from "./support/pixels.ts";

const { abuse } = COOKING_COMMENTS;
const fixed = (body, colour) => ({ body, commands: ["ue", colour], vposMs: 0 });

/** The nth short has one greeting and n insults. */
function addShorts(site, fields = {}) {
  return [1, 2, 3, 4, 5, 6].map((n) => {
    const comments = [fixed("うぽつ", "green"), ...Array(n).fill(fixed(abuse.body, "red"))];
    return site.add({ id: `ss${n}`, comments, ...fields }).id;
  });
}

for (const shortsRoute of ["page", "api"]) {
  test(`the badge, counts, list and scoped rules follow the active short, with details from the ${shortsRoute}`, async ({
    site,
    page,
    watch,
    openPopup,
    serviceWorker,
  }) => {
    const ids = addShorts(site, { shortsRoute });
    await storeRules(serviceWorker, [
      { type: "word", pattern: "うぽつ", scope: { type: "video", value: "ss3" } },
    ]);
    await watch.openShort("ss1");
    const popup = await openPopup();
    const list = await openList(page, () => popup.getByRole("button", { name: "Comment list" }).click());
    for (const [step, id] of [...ids.map((id) => [1, id]).slice(1), [-1, "ss5"], [-1, "ss4"]]) {
      await watch.swipe(step, id);
      const [total, shown] = [Number(id.slice(2)) + 1, id === "ss3" ? 0 : 1];
      expect(await watch.drawnTexts()).toEqual(Array(shown).fill("うぽつ"));
      await expect.poll(() => popupCounts(popup)).toEqual({ shown, total });
      await expect.poll(() => badgeText(serviceWorker)).toBe(String(total - shown));
      await expect(list.getByRole("tab").first()).toHaveText(`Hidden ${total - shown}`);
    }
    await expect(popup.getByRole("status")).toContainText("Filtering");
  });
}

test("pausing holds for one short, and is drawn in its own player", async ({
  site,
  page,
  watch,
  openPopup,
}) => {
  addShorts(site);
  await watch.openShort("ss2");
  const expectInks = (inks) => expect.poll(() => inksOnScreen(watch)).toBe(inks);
  await expectInks("green");
  const popup = await openPopup();
  await popup.getByRole("button", { name: "Pause for this video" }).click();
  await expectInks("green red");
  const { green } = await findInks(watch);
  expect((green.left + green.right) / 2, "centred").toBeCloseTo(0.5, 1);
  expect(green.right - green.left, "sized for a narrow player").toBeGreaterThan(0.2);

  await watch.swipe(1, "ss3");
  await expectInks("green");
  await expect(popup.getByRole("status")).toContainText("Filtering");
  await expect(page.locator('[data-playlist-state="active"] komefurui-button')).toBeVisible();
  await watch.swipe(-1, "ss2");
  await expectInks("green red");
});

test("if the details come by an unknown route, what is hidden is still listed", async ({
  site,
  page,
  watch,
  openPopup,
}) => {
  addShorts(site, { shortsRoute: "unknown", hasMeta: false });
  await watch.openShort("ss1");
  expect(await watch.drawnTexts()).toEqual(["うぽつ"]);
  const popup = await openPopup();
  await expect(popup.getByRole("alert")).toHaveText(/details could not be read/);
  const list = await openList(page);
  await expect(list.getByRole("tab").first(), "its own and the next short's").toHaveText("Hidden 3");
});
