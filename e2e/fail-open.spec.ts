import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { COOKING, COOKING_COMMENTS } from "./site/index.ts";
import { badgeText, popupCounts } from "./support/extension.ts";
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
    expect(await watch.drawnTexts()).not.toContain(COOKING_COMMENTS.abuse.body);
    await expect((await openPopup()).getByRole("alert")).toHaveText(/could not be loaded/);
  });
});

test.describe(() => {
  // The worker holds back its answers until the test lets them go.
  const GATE = `{
    const send = self.postMessage.bind(self);
    const open = new Promise((resolve) => (new BroadcastChannel("gate").onmessage = resolve));
    self.postMessage = (message) => open.then(() => send(message));
  }`;
  const prependGate = async (path) => writeFile(path, GATE + (await readFile(path, "utf8")));
  test.use({ modifiedExtension: { edit: (folder) => editModelWorker(folder, prependGate) } });

  test("scores that miss the deadline are offered, and applied on request", async ({ watch, openPopup }) => {
    await watch.open(COOKING.id);
    expect(await watch.reply()).toEqual(COOKING.reply);
    const popup = await openPopup();
    const { total } = await popupCounts(popup);
    await popup.evaluate(() => new BroadcastChannel("gate").postMessage("open"));
    const changes = Number(/\d+/.exec(await popup.getByText("Judging has finished").innerText()));
    expect(await popupCounts(popup)).toEqual({ shown: total, total });

    await popup.getByRole("button", { name: "Apply" }).click();
    await expect.poll(() => popupCounts(popup)).toEqual({ shown: total - changes, total });
    await expect(popup.getByRole("status")).toContainText("Filtering");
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
