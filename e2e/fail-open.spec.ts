import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { KINDS } from "../src/core/categories.ts";
import { ANIME, COOKING, COOKING_COMMENTS } from "./site/index.ts";
import { warmEngine } from "./support/engine.ts";
import { badgeText, popupCounts, storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";

async function editModelWorker(folder, edit) {
  const name = (await readdir(join(folder, "assets"))).find((file) => file.startsWith("model-worker"));
  await edit(join(folder, "assets", name));
}

const BROKEN_MODELS = {
  missing: {
    edit: (folder) => rm(join(folder, "model"), { recursive: true }),
    says: /could not be loaded.*is missing/,
  },
  corrupt: {
    edit: (folder) => writeFile(join(folder, "model/onnx/fast.onnx"), "not a model"),
    says: /could not be loaded/,
  },
  "never answering": {
    edit: (folder) => editModelWorker(folder, (path) => writeFile(path, "")),
    says: /did not answer/,
  },
};

for (const [fault, { edit, says }] of Object.entries(BROKEN_MODELS)) {
  test.describe(() => {
    test.use({ modifiedExtension: { edit } });

    test(`with the model ${fault}, the page gets every comment and the popup says why`, async ({
      watch,
      openPopup,
      serviceWorker,
    }) => {
      await watch.open(COOKING.id);
      expect(await watch.reply()).toEqual(COOKING.reply);
      await expect((await openPopup()).getByRole("alert")).toHaveText(says);
      expect(await badgeText(serviceWorker)).toBe("!");
    });
  });
}

test.describe(() => {
  test.use({
    modifiedExtension: { edit: (folder) => writeFile(join(folder, "model/onnx/model_quantized.onnx"), "") },
  });

  test("with BERT corrupt, the fast layer's verdicts stand", async ({ watch, openPopup }) => {
    await watch.open(COOKING.id);
    const popup = await openPopup();
    await expect(popup.getByRole("alert")).toHaveText(/could not be loaded/);
    const { shown, total } = await popupCounts(popup);
    expect(shown).toBeLessThan(total);
  });
});

/** Makes the worker hold back everything after its first `passed` lots of scores, until `release`. */
function holdScores(passed) {
  const gate = `{
    const send = self.postMessage.bind(self);
    const open = new Promise((resolve) => (new BroadcastChannel("gate").onmessage = resolve));
    let left = ${passed};
    self.postMessage = (message) =>
      !message.value?.columns || left-- > 0 ? send(message) : open.then(() => send(message));
  }`;
  const prepend = async (path) => writeFile(path, gate + (await readFile(path, "utf8")));
  return { modifiedExtension: { edit: (folder) => editModelWorker(folder, prepend) } };
}
const release = (popup) => popup.evaluate(() => new BroadcastChannel("gate").postMessage("open"));

test.describe(() => {
  test.use(holdScores(1));

  test("at the deadline the fast layer's verdicts go out, and BERT's are applied later, unasked", async ({
    watch,
    openPopup,
    serviceWorker,
  }) => {
    await storeSettings(serviceWorker, { profile: { coverage: 50, hiddenKinds: [...KINDS] } });
    await warmEngine(serviceWorker);
    await watch.open(COOKING.id);
    expect(await watch.drawnTexts()).not.toContain(COOKING_COMMENTS.abuse.body);
    const popup = await openPopup();
    await expect(popup.getByRole("alert")).toHaveText(/did not finish in time/);
    await release(popup);
    await expect(popup.getByRole("status")).toContainText("Filtering");
    await expect(watch.canvas, "the overlay takes over").not.toHaveCSS("clip-path", "none");
  });
});

test.describe(() => {
  test.use(holdScores(0));

  test("a reply that went out unjudged is filtered as soon as the model answers", async ({
    watch,
    openPopup,
  }) => {
    await watch.open(COOKING.id);
    expect(await watch.reply()).toEqual(COOKING.reply);
    const popup = await openPopup();
    const { total } = await popupCounts(popup);
    await release(popup);
    await expect(popup.getByRole("status")).toContainText("Filtering");
    expect((await popupCounts(popup)).shown).toBeLessThan(total);
  });
});

test("a reply of an unknown shape passes through, and the popup says so", async ({
  site,
  watch,
  openPopup,
}) => {
  const body = { meta: { status: 200 }, data: { layers: [] } };
  site.failComments(COOKING.id, { status: 200, body });
  await watch.open(COOKING.id, { wait: false });
  await expect.poll(() => watch.received().catch(() => [])).toMatchObject([{ body }]);
  await expect((await openPopup()).getByRole("alert")).toHaveText(/unknown form/);
});

test("after a failed comment request the popup says so, until comments come", async ({
  site,
  watch,
  openPopup,
}) => {
  const popup = await openPopup();
  const failures = ["abort", "TOO_MANY_REQUESTS", { status: 200, body: { meta: { status: 500 } } }];
  for (const failure of failures) {
    site.failComments(COOKING.id, failure);
    await watch.open(COOKING.id, { paused: true, wait: false });
    await expect(popup.getByRole("alert")).toHaveText(/could not fetch/);
    await watch.post("うぽつ");
    await expect(popup.getByRole("status")).toContainText("Filtering");
  }

  site.failComments(ANIME.id, "TOO_MANY_REQUESTS");
  site.holdComments(COOKING.id);
  await watch.open(COOKING.id, { paused: true, wait: false });
  await watch.preview(ANIME.id);
  await expect((await openPopup()).getByRole("status"), "a preview's failure").toContainText("Waiting");
});
