import { COOKING } from "./site/index.ts";
import { askEngine } from "./support/engine.ts";
import { storeSettings } from "./support/extension.ts";
import { expect, test } from "./support/fixtures.ts";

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
    .poll(async () => (await askEngine(serviceWorker)).status)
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
    const wasm = await askEngine(serviceWorker, TEXTS);
    await storeSettings(serviceWorker, { backend: "webgpu" });
    await watch.open(COOKING.id, { paused: true });
    await expect
      .poll(async () => (await askEngine(serviceWorker)).status.backend, { timeout: 120_000 })
      .toBe("webgpu");

    const gpu = await askEngine(serviceWorker, TEXTS);
    expect(gpu.status.backend).toBe("webgpu");
    const gaps = gpu.scores.flat().map((score, i) => Math.abs(score - wasm.scores.flat()[i]));
    // Floats against int8: close, and not identical, which shows that the GPU did the work.
    expect(Math.max(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(0.1);

    const devtools = await context.browser().newBrowserCDPSession();
    await devtools.send("Browser.crashGpuProcess");
    await expect
      .poll(
        async () =>
          (
            await askEngine(
              serviceWorker,
              TEXTS.map((text) => text + Date.now()),
            )
          ).status,
      )
      .toEqual({ state: "ready", backend: "wasm", gpu: "failed" });
    expect((await askEngine(serviceWorker, TEXTS)).scores).toEqual(wasm.scores);
  });
});
