import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { KINDS } from "../src/core/categories.ts";
import { KIND_LINES, REACTIONS, TOPIC_LINES } from "./site/index.ts";
import {
  encodeHistory,
  encodeSegment,
  HISTORY_URL,
  PROGRAM_ID,
  PROGRAM_TAG,
  VIEWER,
} from "./site/live/index.ts";
import { badgeText, popupCounts, storeRules, storeSettings } from "./support/extension.ts";
import { expect } from "./support/fixtures.ts";
import { openList } from "./support/list.ts";
import { test } from "./support/live.ts";

const [ABUSE] = KIND_LINES.abuse;
const [SPOILER] = KIND_LINES.spoiler;
const CLEAN = TOPIC_LINES.cooking;

const bytesOf = (page, url) => page.evaluate(async (url) => [...(await (await fetch(url)).bytes())], url);

/** Has the page read these messages in one reply, and gives the bytes that reach it. */
function readAsHistory(live, page, messages) {
  live.broadcast.history = messages;
  return bytesOf(page, HISTORY_URL);
}

/** A busy machine can make a chat miss its deadline, which passes it. So a check gets further tries. */
const eventually = (check) => expect(check).toPass({ timeout: 30_000, intervals: [100] });

test("a broadcast is filtered by the viewer's settings and rules, and the counts and list follow", async ({
  live,
  page,
  serviceWorker,
  openPopup,
}) => {
  await live.open();
  const sent = { total: 0, shown: 0 };
  const expectPassed = (drafts, wanted) =>
    eventually(async () => {
      const passed = await live.passed(...drafts);
      sent.total += drafts.length + 1;
      sent.shown += passed.length + 1;
      expect(passed).toEqual(wanted);
    });

  await expectPassed([CLEAN[0], ABUSE, { text: ABUSE, as: "forwardedChat" }, "草"], [CLEAN[0], "草"]);
  const own = [VIEWER.hashedUserId, VIEWER.id].map((user) => ({ text: ABUSE, user }));
  await expectPassed(own, [ABUSE, ABUSE]);

  live.broadcast.advance();
  await storeRules(serviceWorker, [
    { type: "word", pattern: "タマネギ", scope: { type: "video", value: PROGRAM_ID } },
    { type: "user", pattern: "42" },
    { type: "command", pattern: "big" },
    { type: "word", pattern: "にんじん", scope: { type: "tag", value: PROGRAM_TAG } },
    { type: "text", pattern: CLEAN[1], scope: { type: "tag", value: "ゲーム" } },
  ]);
  await storeSettings(serviceWorker, { profile: { hiddenKinds: ["spoiler"] } });
  await expectPassed(
    ["たまねぎ", "にんじん", { text: "草", user: 42 }, { text: "草", commands: ["big"] }, SPOILER, CLEAN[1]],
    [CLEAN[1]],
  );

  await storeSettings(serviceWorker, { profile: { hiddenKinds: ["spoiler"], readingLevel: "beginner" } });
  await expectPassed(["ありがとう", TOPIC_LINES.politics[3]], ["ありがとう"]);

  const popup = await openPopup();
  await expect(popup.getByText("changes apply from the next comment")).toBeVisible();
  await popup.getByRole("button", { name: "Pause for this broadcast" }).click();
  await expectPassed([SPOILER], [SPOILER]);
  await popup.getByRole("button", { name: "Resume" }).click();
  await expect.poll(() => popupCounts(popup)).toEqual(sent);

  const list = await openList(page, () => popup.getByRole("button", { name: "Comment list" }).click());
  await list.getByRole("switch", { name: "Reveal all" }).click();
  await expect(list.getByText("たまねぎ").first()).toBeVisible();
  await expect(list.getByText(SPOILER).first()).toBeVisible();
});

test("coverage follows the slider, and the counts outlast the list", async ({
  live,
  serviceWorker,
  openPopup,
}) => {
  await storeSettings(serviceWorker, { profile: { coverage: 40, hiddenKinds: [] } });
  await live.open();
  const lines = [...CLEAN, ...REACTIONS];
  const batch = Array.from({ length: 500 }, (_, i) => lines[(i * 31) % lines.length]);
  const sent = { total: 0, shown: 0 };
  await eventually(async () => {
    let passed = [];
    do {
      passed = await live.passed(...batch);
      sent.total += batch.length + 1;
      sent.shown += passed.length + 1;
    } while (sent.total < 6000);
    expect(Math.abs(passed.length / 5 - 40)).toBeLessThanOrEqual(3);
    expect(passed.filter((text) => CLEAN.includes(text)).length).toBeGreaterThan(passed.length * 0.75);
  });

  const popup = await openPopup();
  await expect.poll(() => popupCounts(popup)).toEqual(sent);
  await expect(popup.getByText("The list holds the latest 5,000.")).toBeVisible();
  // A deadline missed on the way leaves a warning on the badge for a while.
  await expect
    .poll(() => badgeText(serviceWorker), { timeout: 30_000 })
    .toBe(String(sent.total - sent.shown));
});

test("the page reads the site's bytes, less hidden chats, however it reads them", async ({
  live,
  page,
  openPopup,
}) => {
  const { broadcast } = live;
  await live.open("?idle");
  const popup = await openPopup();
  await expect(popup.getByText("Live filtering is not active")).toBeVisible();

  const others = [
    { signal: 0 },
    { state: Buffer.from([1, 2]), invented: 7 },
    { message: { notification: { text: ABUSE } } },
    ...broadcast.messages([{ text: ABUSE, as: "invented" }]),
  ];
  const mixed = () => {
    const [first, hidden, last] = broadcast.messages([CLEAN[0], ABUSE, CLEAN[1]]);
    return { all: [first, hidden, ...others, last], kept: [first, ...others, last] };
  };

  await eventually(async () => {
    const { all, kept } = mixed();
    expect(await readAsHistory(live, page, all)).toEqual([...encodeHistory(kept)]);
  });

  await eventually(async () => {
    const { all, kept } = mixed();
    const segment = broadcast.segment();
    for (const byte of encodeSegment(all)) segment.write(Uint8Array.of(byte));
    broadcast.advance();
    const read = await page.evaluate(async (url) => {
      const response = await fetch(url);
      const clone = response.clone();
      const reader = response.body.getReader({ mode: "byob" });
      const ownBuffer = [];
      for (;;) {
        const { done, value } = await reader.read(new Uint8Array(7));
        if (done) return { ownBuffer, cloned: [...(await clone.bytes())], urls: [response.url, clone.url] };
        ownBuffer.push(...value);
      }
    }, segment.url);
    const wanted = [...encodeSegment(kept)];
    expect(read).toEqual({ ownBuffer: wanted, cloned: wanted, urls: [segment.url, segment.url] });
  });
  await expect(popup.getByText("Live filtering is not active")).toBeHidden();

  await test.step("a frame that is not protobuf costs only itself", async () => {
    const { url } = broadcast.segment();
    const [hidden, kept] = broadcast.messages([ABUSE, CLEAN[0]]);
    const bad = Buffer.of(2, 0xff, 0xff);
    broadcast.segment().write(Buffer.concat([bad, encodeSegment([hidden, kept])]));
    broadcast.advance();
    expect(await bytesOf(page, url)).toEqual([...bad, ...encodeSegment([kept])]);
    await expect(popup.getByRole("alert")).toContainText("unknown form");
  });

  /** Opens the current segment in the page. `outcome` settles once the stream is over. */
  const follow = async () => {
    const segment = broadcast.segment();
    await page.evaluate(async (url) => {
      window.abort = new AbortController();
      window.reader = (await fetch(url, { signal: window.abort.signal })).body.getReader();
      window.outcome = (async () => {
        while (!(await window.reader.read()).done);
        return "closed";
      })().catch(({ name }) => name);
    }, segment.url);
    return segment;
  };
  const outcome = () => page.evaluate(() => window.outcome);

  await test.step("cancelling and aborting reach the server", async () => {
    const segment = await follow();
    await page.evaluate(() => window.reader.cancel());
    expect(await outcome()).toBe("closed");
    await expect.poll(() => segment.readers).toBe(0);
    await follow();
    await page.evaluate(() => window.abort.abort());
    expect(await outcome()).toBe("AbortError");
    await expect.poll(() => segment.readers).toBe(0);
  });

  await test.step("a broken connection reaches the page", async () => {
    (await follow()).break();
    expect(await outcome()).toBe("TypeError");
  });
});

test("a time-shift's bulk replies are judged in full, and count once", async ({ live, page, openPopup }) => {
  const texts = Array.from({ length: 7000 }, (_, i) =>
    i % 100 === 99 ? `${ABUSE} ${i}` : `${i}回目の視聴です`,
  );
  const wanted = texts.filter((text) => !text.startsWith(ABUSE));
  live.broadcast.status = "ENDED";
  live.broadcast.history = live.broadcast.messages(texts.map((text, i) => ({ text, vposMs: i * 500 })));
  await live.open();
  await expect.poll(async () => (await live.texts()).at(-1)).toBe(texts[0]);
  expect((await live.texts()).toReversed()).toEqual(wanted);

  const popup = await openPopup();
  const counts = { shown: wanted.length, total: texts.length };
  await expect.poll(() => popupCounts(popup)).toEqual(counts);
  // Some of this reply has left the list by now.
  await bytesOf(page, HISTORY_URL);
  await readAsHistory(live, page, live.broadcast.messages([CLEAN[0]]));
  await expect.poll(() => popupCounts(popup)).toEqual({ shown: counts.shown + 1, total: counts.total + 1 });
  await expect(popup.getByText("Filtering", { exact: true })).toBeVisible();
});

test("the popup says when a broadcast has not begun, has lost its stream, or is over", async ({
  live,
  page,
  serviceWorker,
  openPopup,
}) => {
  const { broadcast } = live;
  const popupSays = async (state) => {
    const popup = await openPopup();
    await expect(popup.getByText(state, { exact: true })).toBeVisible();
    expect(await badgeText(serviceWorker)).toBe("");
    await popup.close();
  };
  broadcast.status = "RELEASED";
  await live.open();
  await popupSays("The broadcast has not begun");

  broadcast.status = "ON_AIR";
  await live.open();
  await popupSays("Filtering");
  for (const ahead of [0, 1]) broadcast.segment(ahead).break();
  await popupSays("Comments have stopped coming");
  broadcast.advance();
  await popupSays("Filtering");
  broadcast.finish();
  await popupSays("Comments have stopped coming");
  await page.reload();
  await popupSays("The broadcast has ended");
});

test("after a broken length, the warning lasts as long as the segment does", async ({
  live,
  page,
  serviceWorker,
}) => {
  await live.open();
  live.broadcast.segment().write(Buffer.alloc(11, 0xff));
  await expect.poll(() => badgeText(serviceWorker)).toBe("!");
  await page.waitForTimeout(21_000);
  expect(await badgeText(serviceWorker)).toBe("!");
  live.broadcast.advance();
  await expect.poll(() => badgeText(serviceWorker)).toBe("");
});

test.describe("with a flood limit of one", () => {
  test.beforeEach(async ({ live, serviceWorker }) => {
    await storeSettings(serviceWorker, { profile: { floodLimit: 1 } });
    await live.open("?idle");
  });

  test("a message that is sent again follows changed settings, but counts once, as it first came", async ({
    live,
    page,
    serviceWorker,
    openPopup,
  }) => {
    const history = live.broadcast.messages([CLEAN[0], CLEAN[0], ABUSE]);
    live.broadcast.history = history;
    const expectKept = (kept) =>
      eventually(async () => expect(await bytesOf(page, HISTORY_URL)).toEqual([...encodeHistory(kept)]));

    await Promise.all([expectKept(history.slice(0, 1)), expectKept(history.slice(0, 1))]);
    const popup = await openPopup();
    await expect.poll(() => popupCounts(popup)).toEqual({ shown: 1, total: 3 });
    await storeSettings(serviceWorker, { enabled: false });
    await expectKept(history);
    await readAsHistory(live, page, live.broadcast.messages([CLEAN[1]]));
    await expect.poll(() => popupCounts(popup)).toEqual({ shown: 2, total: 4 });
  });

  test("overflowed chats are judged, but are not counted and use up no flood allowance", async ({
    live,
    page,
    openPopup,
  }) => {
    const overflowed = [ABUSE, CLEAN[0]].map((text) => ({ text, as: "overflowedChat" }));
    const messages = live.broadcast.messages([...overflowed, CLEAN[0]]);
    await eventually(async () =>
      expect(await readAsHistory(live, page, messages)).toEqual([...encodeHistory(messages.slice(1))]),
    );
    const popup = await openPopup();
    await expect.poll(() => popupCounts(popup)).toEqual({ shown: 1, total: 1 });
  });
});

test("forged requests and a content script that never answers cost no comments", async ({ live, page }) => {
  await live.open();
  const answers = await page.evaluate(() => {
    const chats = { type: "chats", stream: "segment", heldSince: 0 };
    const forged = [7, { ...chats, chats: [{ text: 1 }] }, { ...chats, chats: Array(100_000).fill({}) }];
    return Promise.all(
      forged.map((request) => {
        const { port1, port2 } = new MessageChannel();
        document.dispatchEvent(new MessageEvent("komefurui:request", { ports: [port2] }));
        port1.postMessage(request);
        return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
      }),
    );
  });
  expect(answers).toEqual([null, null, null]);
  await eventually(async () => expect(await live.passed(ABUSE, "草")).toEqual(["草"]));

  await page.evaluate(() => {
    const swallow = (event) => {
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("komefurui:request", swallow, { capture: true });
  });
  expect(await live.passed(ABUSE, "草")).toEqual([ABUSE, "草"]);
});

test.describe("without the model", () => {
  test.use({ modifiedExtension: { edit: (folder) => rm(join(folder, "model"), { recursive: true }) } });

  test("every chat passes but those that a rule hides, and the badge says so", async ({
    live,
    serviceWorker,
  }) => {
    await storeRules(serviceWorker, [{ type: "text", pattern: "草" }]);
    await live.open();
    await eventually(async () => expect(await live.passed(ABUSE, "草")).toEqual([ABUSE]));
    await expect.poll(() => badgeText(serviceWorker)).toBe("!");
  });
});

// Real comments may not be redistributed, so this runs only where KOMEFURUI_DATA names a folder of them.
test("a recorded broadcast agrees with the command line on plain cases", async ({ live, serviceWorker }) => {
  test.skip(!process.env.KOMEFURUI_DATA, "KOMEFURUI_DATA is not set");
  test.setTimeout(600_000);
  const jsonLines = (text) => text.trim().split("\n").map(JSON.parse);
  const rows = jsonLines(readFileSync(join(process.env.KOMEFURUI_DATA, "live/broadcast.jsonl"), "utf8"));
  const input = rows.map(({ text }) => text).join("\n");
  const classified = jsonLines(
    execFileSync(process.execPath, ["dist/cli/komefurui.js", "classify"], {
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    }),
  );
  const drafts = rows.map((row) => ({ ...row, user: `a:${row.user}` }));
  await live.open();

  // Context moves the scores in between, so only the plain cases can be compared.
  const [plain, harmless] = [[], []];
  const CHUNK = 50;
  for (const kind of ["toxic", ...KINDS]) {
    if (kind !== "toxic") await storeSettings(serviceWorker, { profile: { hiddenKinds: [kind] } });
    const isHidden = [];
    for (let start = 0; start < drafts.length; start += CHUNK) {
      const chunk = drafts.slice(start, start + CHUNK);
      const passed = await live.passed(...chunk);
      for (const { text } of chunk) {
        isHidden.push(passed[0] !== text);
        if (passed[0] === text) passed.shift();
      }
      expect(passed, "chats that came out of order").toEqual([]);
    }
    const scoreOf = (index) => classified[index].kinds[kind];
    plain.push(...isHidden.filter((_, index) => scoreOf(index) > 0.8));
    harmless.push(...isHidden.filter((_, index) => scoreOf(index) < 0.002));
    console.log(`${kind}: ${isHidden.filter(Boolean).length} of ${rows.length} hidden`);
  }
  const hiddenShare = (cases) => cases.filter(Boolean).length / cases.length;
  expect(hiddenShare(plain)).toBeGreaterThan(0.9);
  expect(hiddenShare(harmless)).toBeLessThan(0.001);
});
