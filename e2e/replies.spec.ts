// Replies and requests that the stand-in's own page never makes, sent straight through the page's fetch.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ANIME, COOKING, COOKING_COMMENTS, commentsOf, makeReply, REACTIONS } from "./site/index.ts";
import { badgeText, popupCounts, storeRules, storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";

const THREADS = "https://public.nvcomment.nicovideo.jp/v1/threads";
const { abuse } = COOKING_COMMENTS;
const bodies = (reply) => commentsOf(reply).map(({ body }) => body);

function fetchComments(page, url = THREADS) {
  return page.evaluate(
    async ([url, threadKey]) => {
      const response = await fetch(url, { method: "POST", body: JSON.stringify({ threadKey }) });
      return { status: response.status, url: response.url, text: await response.text() };
    },
    [url, COOKING.id],
  );
}

async function passThrough(site, page, body, status = 200) {
  site.failComments(COOKING.id, { status, body });
  const { text, ...response } = await fetchComments(page);
  expect(response).toEqual({ status, url: THREADS });
  return JSON.parse(text);
}

test("odd replies lose nothing but their toxic comments", async ({ site, page, watch }) => {
  await watch.open(COOKING.id, { paused: true });
  const unchanged = [
    [403, { meta: { status: 403 } }],
    [404, { meta: { status: 404 } }],
    [200, { meta: { status: 200 } }],
    [200, { meta: { status: 200 }, data: null }],
    [200, null],
    [
      200,
      {
        data: {
          threads: [
            null,
            {},
            { comments: null },
            { comments: [null, {}, { body: null }, { body: "草", commands: null }] },
          ],
        },
      },
    ],
  ];
  for (const [status, body] of unchanged) expect(await passThrough(site, page, body, status)).toEqual(body);

  const odd = ["\ud83d", "い\udc00い天気", "わこつ".repeat(3334), "<img src=x onerror=alert(1)>"];
  const reply = makeReply([...odd, abuse.body].map((body) => ({ body })));
  expect(bodies(await passThrough(site, page, reply))).toEqual(odd);

  const sameNumber = makeReply([
    { body: abuse.body, no: 1 },
    { body: "うぽつ", no: 1, fork: "easy" },
    { body: abuse.body, no: 1, fork: "owner" },
  ]);
  expect(commentsOf(await passThrough(site, page, sameNumber))).toEqual(
    commentsOf(sameNumber).filter(({ fork }) => fork !== "main"),
  );

  const huge = makeReply(
    Array.from({ length: 25_000 }, (_, i) => ({
      body: i % 100 ? REACTIONS[i % REACTIONS.length] : abuse.body,
    })),
  );
  expect(bodies(await passThrough(site, page, huge))).toEqual(
    bodies(huge).filter((body) => body !== abuse.body),
  );
});

test("past the limits a reply passes through, and the popup says so", async ({
  site,
  page,
  watch,
  openPopup,
  serviceWorker,
}) => {
  await watch.open(COOKING.id, { paused: true });
  const comments = new Array(200_001).fill({ body: "死ね" });
  const received = await passThrough(site, page, { data: { threads: [{ comments }] } });
  expect(received.data.threads[0].comments).toHaveLength(200_001);
  await expect((await openPopup()).getByRole("alert")).toHaveText(/too many comments/);
  expect(await badgeText(serviceWorker)).toBe("!");
});

test("any query string is filtered, aborting works, and other wrappers of fetch work on either side", async ({
  site,
  page,
  watch,
}) => {
  const wrapper = (name) => `{
    const previous = fetch;
    fetch = async (...args) => {
      const response = await previous(...args);
      if (!String(args[0]).includes("/v1/threads")) return response;
      const reply = await response.json();
      reply.data.threads.push({ id: "${name}", fork: "main", comments: [] });
      return new Response(JSON.stringify(reply));
    };
  }`;
  await page.addInitScript(wrapper("before"));
  await watch.open(COOKING.id, { paused: true });
  await page.evaluate(wrapper("after"));
  for (const query of ["", "?pc=1", "?new=2&pc=1"]) {
    const reply = JSON.parse((await fetchComments(page, THREADS + query)).text);
    expect(bodies(reply)).not.toContain(abuse.body);
    expect(reply.data.threads.slice(-2).map(({ id }) => id)).toEqual(["before", "after"]);
  }

  const error = await page.evaluate(
    ([url, threadKey]) => {
      const stop = new AbortController();
      // Aborts at the moment when the reply is handed over for judging.
      document.addEventListener("komefurui:request", () => queueMicrotask(() => stop.abort()), {
        once: true,
      });
      return fetch(url, { method: "POST", body: JSON.stringify({ threadKey }), signal: stop.signal }).catch(
        ({ name }) => name,
      );
    },
    [THREADS, COOKING.id],
  );
  expect(error).toBe("AbortError");
  expect(site.strays).toEqual([]);
});

test("every kind of watch id finds its video, also after A, B and straight back", async ({
  site,
  page,
  watch,
  openPopup,
}) => {
  const popup = await openPopup();
  const short = site.add({ id: "ss300", comments: [{ body: "うぽつ" }, { body: abuse.body }] });
  const channel = site.add({
    id: "so400",
    comments: [{ body: "うぽつ" }, { body: "草" }, { body: abuse.body }],
  });
  await watch.open(short.id, { paused: true });
  await expect.poll(() => popupCounts(popup)).toEqual({ shown: 1, total: 2 });
  await watch.open(channel.reply.data.threads[0].id, { paused: true });
  await expect.poll(() => popupCounts(popup)).toEqual({ shown: 2, total: 3 });

  await watch.goTo(ANIME.id, { wait: false });
  await page.evaluate(() => history.back());
  await watch.waitForComments(channel.id);
  await expect.poll(() => popupCounts(popup)).toEqual({ shown: 2, total: 3 });
  await popup.getByRole("switch", { name: "Filter" }).uncheck();
  await expect(watch.canvas).not.toHaveCSS("clip-path", "none");
});

test("broken stored data costs no comment and no other rule", async ({ watch, serviceWorker }) => {
  await storeSettings(serviceWorker, { enabled: "yes", profile: { coverage: -1, hiddenKinds: 7 } });
  await storeRules(serviceWorker, [
    { type: "regex", pattern: "(" },
    { type: 5 },
    { type: "text", pattern: COOKING_COMMENTS.offTopic.body },
  ]);
  await watch.open(COOKING.id, { paused: true });
  const drawn = await watch.drawnTexts();
  expect(drawn).toContain(COOKING_COMMENTS.onTopic.body);
  expect(drawn).not.toContain(COOKING_COMMENTS.offTopic.body);
  expect(drawn).not.toContain(abuse.body);
});

const CONTENT_SCRIPT = "src/content/content.iife.js";
const BROKEN_PARTNERS = {
  absent: () => "",
  "silent after taking the request": () =>
    `document.addEventListener("komefurui:request", (event) => event.preventDefault())`,
  throwing: (source) => `Array.prototype.toSorted = () => { throw new Error("injected") };${source}`,
};

for (const [fault, rewrite] of Object.entries(BROKEN_PARTNERS)) {
  test.describe(() => {
    const edit = async (folder) => {
      const path = join(folder, CONTENT_SCRIPT);
      await writeFile(path, rewrite(await readFile(path, "utf8")));
    };
    test.use({ modifiedExtension: { edit } });

    test(`with the content script ${fault}, the page gets the site's own reply`, async ({ watch }) => {
      await watch.open(COOKING.id, { paused: true });
      expect(await watch.reply()).toEqual(COOKING.reply);
    });
  });
}

test("previews of quoted and earlier videos leave the current one alone", async ({
  site,
  watch,
  openPopup,
}) => {
  const earlier = [1, 2, 3].map(() => site.add({ comments: [{ body: "草" }] }));
  const quoted = site.add({ comments: [{ body: "わこつ" }] });
  const reply = makeReply([{ body: "うぽつ" }, { body: abuse.body }]);
  reply.data.threads.push(...quoted.reply.data.threads);
  const current = site.add({ reply, threadLabels: { [quoted.reply.data.threads[0].id]: "extra-default" } });
  await watch.open(COOKING.id, { paused: true });
  for (const { id } of [...earlier, current]) await watch.goTo(id);
  for (const { id } of [quoted, ...earlier]) await watch.preview(id);
  expect(await popupCounts(await openPopup())).toEqual({ shown: 2, total: 3 });
});

test("huge texts cannot switch off a sound regex", async ({ site, page, watch, serviceWorker }) => {
  await storeRules(serviceWorker, [{ type: "regex", pattern: "(.+)\\1{4,}" }]);
  // Among so many kanji, the model is bound to find a rude run.
  await storeSettings(serviceWorker, { profile: { hiddenKinds: [] } });
  await watch.open(COOKING.id, { paused: true });
  const unrepeating = Array.from({ length: 20_000 }, (_, i) => String.fromCharCode(0x4e00 + i)).join("");
  const huge = makeReply(Array.from({ length: 30 }, (_, i) => ({ body: i + unrepeating })));
  expect(await passThrough(site, page, huge)).toEqual(huge);
  const ordinary = makeReply([{ body: "わーいわーいわーいわーいわーい" }, { body: "うぽつ" }]);
  expect(bodies(await passThrough(site, page, ordinary))).toEqual(["うぽつ"]);
});

test("where the player cannot be found, the popup asks for a reload", async ({ watch, openPopup }) => {
  await watch.open(COOKING.id, { paused: true });
  await watch.canvas.evaluate((canvas) => canvas.parentElement.removeAttribute("data-name"));
  const popup = await openPopup();
  await popup.getByRole("slider", { name: "Coverage" }).fill("50");
  await expect(popup.getByRole("alert")).toHaveText(/Reload the page/);
  await popup.getByRole("slider", { name: "Coverage" }).fill("100");
  await expect(popup.getByRole("alert")).toBeHidden();
});
