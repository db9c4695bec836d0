import {
  ANIME,
  ANIME_COMMENTS,
  COOKING,
  COOKING_COMMENTS,
  commentsOf,
  makeReply,
  SEARCH_URL,
} from "./site/index.ts";
import { badgeText, lessMissing, popupCounts, storeRules, storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";

const { abuse, mine, onTopic, offTopic, spoiler, uploader, lowScore } = COOKING_COMMENTS;
const bodies = (reply) => commentsOf(reply).map(({ body }) => body);

test("the page gets its reply less the toxic comments, and the counts say so", async ({
  watch,
  openPopup,
  serviceWorker,
}) => {
  await watch.open(COOKING.id);
  const reply = await watch.reply();
  expect(JSON.stringify(reply)).toBe(JSON.stringify(lessMissing(COOKING.reply, reply)));
  expect(bodies(reply)).not.toContain(abuse.body);
  expect(bodies(reply)).toEqual(
    expect.arrayContaining([mine, onTopic, spoiler, uploader, lowScore].map(({ body }) => body)),
  );

  const hidden = bodies(COOKING.reply).length - bodies(reply).length;
  await expect.poll(() => badgeText(serviceWorker)).toBe(String(hidden));
  const scripts = bodies(reply).filter((body) => body.startsWith("＠")).length;
  const shown = (await watch.drawn()).length + scripts;
  expect(await popupCounts(await openPopup())).toEqual({ shown, total: shown + hidden });
});

test("what the site should hide is judged too, in case it does not", async ({ site, watch, openPopup }) => {
  const comments = [
    { body: "うぽつ" },
    ...[abuse.body, "草"].map((body) => ({ body, score: -9000 })),
    { body: `${abuse.body}禁句` },
  ];
  await watch.open(site.add({ comments, viewerNg: [{ type: "word", source: "禁句" }] }).id);
  expect(bodies(await watch.reply())).toEqual(["うぽつ", "草"]);
  expect(await popupCounts(await openPopup())).toEqual({ shown: 1, total: 1 });
});

test("each form of watch data gives the video its genre", async ({
  site,
  watch,
  serviceWorker,
  openPopup,
}) => {
  await storeSettings(serviceWorker, { profile: { hiddenTopics: ["cooking", "trains"] } });
  for (const form of [{ shape: "v4" }, { shape: "old" }, { hasMeta: false }, { shape: "unknown" }]) {
    site.add({ ...COOKING, ...form });
    await watch.open(COOKING.id);
    const drawn = await watch.drawnTexts();
    expect(drawn).not.toContain(offTopic.body);
    expect(drawn.includes(onTopic.body), JSON.stringify(form)).toBe(form.shape !== "unknown");
  }
  await expect((await openPopup()).getByRole("alert")).toHaveText(/details could not be read/);
});

test("unknown forks, threads and fields are kept", async ({ site, watch }) => {
  const reply = makeReply([
    { body: abuse.body, fork: "future" },
    { body: "うぽつ", fork: "future", novelty: [1] },
  ]);
  reply.data.extra = { kept: true };
  await watch.open(site.add({ reply }).id);
  const received = await watch.reply();
  expect(bodies(received)).toEqual(["うぽつ"]);
  expect(received).toEqual(lessMissing(reply, received));
});

test("errors reach the page as they are, so its retry works", async ({ site, watch }) => {
  site.failComments(COOKING.id, "EXPIRED_TOKEN");
  await watch.open(COOKING.id);
  const [error, retry] = await watch.received();
  expect(error).toMatchObject({ status: 400, body: { meta: { errorCode: "EXPIRED_TOKEN" } } });
  expect(bodies(retry.body)).not.toContain(abuse.body);
});

test("a late reply for A changes nothing about B", async ({
  site,
  page,
  watch,
  openPopup,
  serviceWorker,
}) => {
  await storeSettings(serviceWorker, { profile: { hiddenTopics: ["cooking", "anime"] } });
  await page.goto(SEARCH_URL);
  const held = site.holdComments(COOKING.id);
  await watch.goTo(COOKING.id, { wait: false });
  await held.requested;
  await watch.goTo(ANIME.id);
  const popup = await openPopup();
  const counts = await popupCounts(popup);
  const drawn = await watch.drawnTexts();
  expect(drawn).toContain(ANIME_COMMENTS.onTopic.body);

  held.release();
  await expect.poll(async () => (await watch.received()).length).toBe(2);
  const late = (await watch.received()).find(({ videoId }) => videoId === COOKING.id).body;
  expect(bodies(late)).toContain(onTopic.body);
  expect(bodies(late)).not.toContain(abuse.body);
  expect(await watch.drawnTexts()).toEqual(drawn);
  expect(await popupCounts(popup)).toEqual(counts);
});

test("a hover preview is filtered but not counted, and autoplay moves the counts on", async ({
  site,
  watch,
  openPopup,
}) => {
  const next = site.add({ comments: [{ body: "うぽつ" }, { body: abuse.body }] });
  site.add({ ...COOKING, next: next.id });
  await watch.open(COOKING.id);
  const popup = await openPopup();
  const counts = await popupCounts(popup);
  expect(bodies(await watch.preview(next.id))).toEqual(["うぽつ"]);
  expect(await popupCounts(popup)).toEqual(counts);

  await watch.seek(COOKING.duration - 0.5);
  await watch.waitForComments(next.id);
  await expect.poll(() => popupCounts(popup)).toEqual({ shown: 1, total: 2 });
  await watch.post("初見です");
  await expect.poll(() => popupCounts(popup)).toEqual({ shown: 2, total: 3 });
});

test("switched off, the reply is the site's own", async ({ watch, serviceWorker }) => {
  await storeSettings(serviceWorker, { enabled: false });
  await watch.open(COOKING.id);
  expect(await watch.reply()).toEqual(COOKING.reply);
  await expect.poll(() => badgeText(serviceWorker)).toBe("OFF");
});

test("rules apply, and a runaway regex is stopped and switched off", async ({
  site,
  watch,
  serviceWorker,
}) => {
  await storeRules(serviceWorker, [
    { type: "regex", pattern: "^(あ+)+$" },
    { type: "word", pattern: "ウポツ" },
    { type: "text", pattern: abuse.body, action: "allow" },
  ]);
  const bait = `${"あ".repeat(60)}！`;
  await watch.open(site.add({ comments: [{ body: bait }, { body: "うぽつです" }, { body: abuse.body }] }).id);
  expect(await watch.drawnTexts()).toEqual([bait, abuse.body]);
  await expect
    .poll(() =>
      serviceWorker.evaluate(async () =>
        (await chrome.storage.local.get()).rules.value.map((rule) => rule.disabled),
      ),
    )
    .toEqual(["tooSlow", undefined, undefined]);
});
