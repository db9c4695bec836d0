import { COOKING } from "./site/index.ts";
import { storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";

/** Asks the engine directly, as a tab would, and gives its status and the scores of `texts`. */
function ask(serviceWorker, texts = []) {
  return serviceWorker.evaluate(
    (texts) =>
      new Promise((resolve) => {
        const port = chrome.runtime.connect({ name: "engine" });
        const answer = { rows: [] };
        port.onMessage.addListener((event) => {
          if (event.type === "status") answer.status = event.status;
          if (event.type === "done") resolve(answer);
          if (event.type !== "scores") return;
          const table = [...new Float32Array(Uint8Array.fromBase64(event.table).buffer)];
          for (const index of event.indices) answer.rows[index] = table.splice(0, 17);
        });
        port.postMessage({ type: "score", id: crypto.randomUUID(), texts });
      }),
    texts,
  );
}

const TEXTS = [
  "こいつ嫌い",
  "えっちだ",
  "←は？",
  "後で死にそう",
  "バカだなあ",
  "変態だ",
  "作画どうした",
  "この電車のカレーを食べた猫が選挙に出るゲームの曲らしいよ",
];

test("without an adapter, forcing WebGPU leaves WASM in use", async ({ watch, serviceWorker }) => {
  await storeSettings(serviceWorker, { backend: "webgpu" });
  await watch.open(COOKING.id, { paused: true });
  await expect
    .poll(async () => (await ask(serviceWorker)).status)
    .toEqual({ state: "ready", backend: "wasm", gpu: "noAdapter" });
});

test.describe(() => {
  test.use({ browserArgs: ["--enable-unsafe-webgpu"] });

  test("on SwiftShader, WebGPU agrees with WASM, and WASM takes over when the GPU process dies", async ({
    context,
    watch,
    serviceWorker,
  }) => {
    test.slow();
    const wasm = await ask(serviceWorker, TEXTS);
    await storeSettings(serviceWorker, { backend: "webgpu" });
    await watch.open(COOKING.id, { paused: true });
    await expect
      .poll(async () => (await ask(serviceWorker)).status.backend, { timeout: 120_000 })
      .toBe("webgpu");

    const gpu = await ask(serviceWorker, TEXTS);
    expect(gpu.status.backend).toBe("webgpu");
    const gaps = gpu.rows.flat().map((score, i) => Math.abs(score - wasm.rows.flat()[i]));
    // Floats against int8: close, and not identical, which shows that the GPU did the work.
    expect(Math.max(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(0.1);

    const devtools = await context.browser().newBrowserCDPSession();
    await devtools.send("Browser.crashGpuProcess");
    await expect
      .poll(
        async () =>
          (
            await ask(
              serviceWorker,
              TEXTS.map((text) => text + Date.now()),
            )
          ).status,
      )
      .toEqual({ state: "ready", backend: "wasm", gpu: "failed" });
    expect((await ask(serviceWorker, TEXTS)).rows).toEqual(wasm.rows);
  });
});
