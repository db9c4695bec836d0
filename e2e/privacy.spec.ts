import { readFile } from "node:fs/promises";
import { ANIME, COOKING, watchUrl } from "./site/index.ts";
import { popupCounts } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";
import { launch } from "./support/session.ts";

test("the extension makes no network request of its own", async ({ site }, testInfo) => {
  // The browser's own log sees the workers and the offscreen document, which request routing does not.
  const netLog = testInfo.outputPath("net-log.json");
  const session = await launch({ site, language: "en", args: [`--log-net-log=${netLog}`] });
  await session.watch.open(COOKING.id, { paused: true });
  await session.watch.goTo(ANIME.id);
  const popup = await session.openPopup();
  const { shown } = await popupCounts(popup);
  await popup.getByRole("slider", { name: "Coverage" }).fill("50");
  await expect.poll(async () => (await popupCounts(popup)).shown).toBeLessThan(shown);

  const serviceWorker = await session.serviceWorker();
  const probe = `${watchUrl(COOKING.id)}?probe`;
  const outcome = await serviceWorker.evaluate(
    (url) =>
      fetch(url).then(
        () => "sent",
        () => "refused",
      ),
    probe,
  );
  expect(outcome, "its own content security policy forbids even a request to the site").toBe("refused");
  await session.context.close();

  const { events } = JSON.parse(await readFile(netLog, "utf8"));
  expect(events.length).toBeGreaterThan(0);
  expect(events.filter(({ params }) => params?.initiator?.startsWith("chrome-extension:"))).toEqual([]);

  // The scripts that run in the page would show up here.
  expect(site.strays).toEqual([]);
  const calls = site.requests
    .map(({ url }) => new URL(url))
    .filter(({ pathname }) => !/^\/(assets|media|v1\/stand-in)\//.test(pathname));
  expect(calls.map(({ pathname }) => pathname).toSorted()).toEqual([
    "/v1/threads",
    "/v1/threads",
    `/v4/watch/lazy/${COOKING.id}`,
    `/v4/watch/lazy/${ANIME.id}`,
    `/watch/${COOKING.id}`,
    `/watch/${ANIME.id}`,
  ]);
});
