import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { Backend } from "./backend.ts";
import { readAll } from "./stage.ts";

/** A stage that gives every text one score, a text at a time, and throws once `failsAt` says so. */
function stage(score, { delayMs = 0, failsAt = (_item) => false } = {}) {
  return async function* (items) {
    await sleep(delayMs);
    for (const item of items) {
      if (failsAt(item)) throw new Error("device lost");
      yield [{ item, row: Float32Array.of(score), doubt: 0 }];
    }
  };
}

async function choose(choice, gpuStage, wasm = stage(0.5, { delayMs: 100 })) {
  const close = vi.fn();
  const openGpu = async () => gpuStage && { bert: gpuStage, close };
  const backend = new Backend({ wasm, trialWasm: wasm, tokenize: () => [2], openGpu, onChange() {} });
  await backend.choose(choice);
  return { backend, state: backend.state, closed: close.mock.calls.length > 0 };
}

test("a GPU is used only where it exists, agrees and is faster", async () => {
  const rejected = (gpu) => ({ state: { backend: "wasm", gpu }, closed: true });
  expect(await choose("auto", stage(0.5))).toMatchObject({ state: { backend: "webgpu" }, closed: false });
  expect(await choose("auto", undefined)).toMatchObject({ state: { backend: "wasm", gpu: "noAdapter" } });
  expect(await choose("auto", stage(0.9))).toMatchObject(rejected("mismatch"));
  expect(await choose("auto", stage(Number.NaN))).toMatchObject(rejected("mismatch"));
  expect(await choose("auto", stage(0.5, { delayMs: 100 }), stage(0.5))).toMatchObject(rejected("slower"));
  expect(await choose("auto", stage(0.5, { failsAt: () => true }))).toMatchObject(rejected("failed"));
});

test("forcing WebGPU skips the race but not the check", async () => {
  expect((await choose("webgpu", stage(0.5, { delayMs: 100 }), stage(0.5))).state.backend).toBe("webgpu");
  expect((await choose("webgpu", stage(0.9))).state.backend).toBe("wasm");
  expect((await choose("wasm", stage(0.5))).state.backend).toBe("wasm");
});

test("when the device is lost in mid-job, WASM reads the rest", async () => {
  const { backend } = await choose("webgpu", stage(0.625, { failsAt: ({ ids }) => ids[0] === 9 }));
  const readings = await readAll((items) => backend.bert(items), [{ ids: [8] }, { ids: [9] }, { ids: [7] }]);
  expect(readings.map(({ item, row }) => [item.ids[0], row[0]])).toEqual([
    [8, 0.625],
    [9, 0.5],
    [7, 0.5],
  ]);
  expect(backend.state).toEqual({ backend: "wasm", gpu: "failed" });
});
