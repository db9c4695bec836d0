// The first video or broadcast of the day: the engine does not exist until the page asks for it.
import { COOKING, COOKING_COMMENTS, KIND_LINES, TOPIC_LINES } from "./site/index.ts";
import { storeRules, storeSettings } from "./support/extension.ts";
import { expect } from "./support/fixtures.ts";
import { test } from "./support/live.ts";

const [ABUSE] = KIND_LINES.abuse;
const CLEAN = TOPIC_LINES.cooking;

const hasEngine = (serviceWorker) => serviceWorker.evaluate(() => chrome.offscreen.hasDocument());

test.use({ isCold: true });
// On a machine that is busy with something else, loading the model can outlast the deadline.
test.describe.configure({ retries: 2 });

test("a video's first reply is filtered, by the model and by rules", async ({ watch, serviceWorker }) => {
  const { abuse, onTopic, offTopic } = COOKING_COMMENTS;
  await storeRules(serviceWorker, [{ type: "text", pattern: offTopic.body }]);
  expect(await hasEngine(serviceWorker)).toBe(false);
  await watch.open(COOKING.id, { paused: true });
  const drawn = await watch.drawnTexts();
  expect([abuse, offTopic, onTopic].map(({ body }) => drawn.includes(body))).toEqual([false, false, true]);
});

test("a broadcast's history and first chats wait for the model", async ({ live, serviceWorker }) => {
  const { broadcast } = live;
  broadcast.history = broadcast.messages([ABUSE, CLEAN[0], ABUSE]);
  broadcast.say(ABUSE, CLEAN[1]);
  expect(await hasEngine(serviceWorker)).toBe(false);
  // Chats keep coming while the model loads, each in a batch of its own.
  const chatter = setInterval(() => broadcast.say(ABUSE), 40);
  await live.open();
  await expect.poll(live.texts).toEqual(expect.arrayContaining(CLEAN.slice(0, 2)));
  clearInterval(chatter);
  broadcast.say(CLEAN[2]);
  await expect.poll(live.texts).toContain(CLEAN[2]);
  expect((await live.texts()).toSorted()).toEqual(CLEAN.slice(0, 3).toSorted());
});

test("switched off, a video loads no model until the filter is switched on", async ({
  watch,
  serviceWorker,
}) => {
  await storeSettings(serviceWorker, { enabled: false });
  await watch.open(COOKING.id, { paused: true });
  expect(await hasEngine(serviceWorker)).toBe(false);
  await storeSettings(serviceWorker, { enabled: true });
  await expect(watch.canvas, "the overlay takes over").not.toHaveCSS("clip-path", "none");
  await storeSettings(serviceWorker, { enabled: false });
  await expect.poll(() => hasEngine(serviceWorker), "switching off frees the models").toBe(false);
});
