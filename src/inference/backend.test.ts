import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { Backend } from "./backend.ts";

/** A model that gives every text one score, and throws on a text that `failsAt` picks. */
function model(score, { delayMs = 0, failsAt = (_ids) => false } = {}) {
  return async (sequences) => {
    await sleep(delayMs);
    if (sequences.some(failsAt)) throw new Error("device lost");
    return sequences.map(() => ({ scores: Float32Array.of(score) }));
  };
}

async function choose(choice, gpuModel, wasm = model(0.5, { delayMs: 100 })) {
  const close = vi.fn();
  const openGpu = async () => gpuModel && { bert: gpuModel, close };
  const backend = new Backend({ wasm, tokenizer: { split: () => ({ ids: [2] }) }, openGpu, onChange() {} });
  await backend.choose(choice);
  return { backend, state: backend.state, closed: close.mock.calls.length > 0 };
}

test("a GPU is used only where it exists, agrees and is faster", async () => {
  const rejected = (gpu) => ({ state: { backend: "wasm", gpu }, closed: true });
  expect(await choose("auto", model(0.5))).toMatchObject({ state: { backend: "webgpu" }, closed: false });
  expect(await choose("auto", undefined)).toMatchObject({ state: { backend: "wasm", gpu: "noAdapter" } });
  expect(await choose("auto", model(0.9))).toMatchObject(rejected("mismatch"));
  expect(await choose("auto", model(Number.NaN))).toMatchObject(rejected("mismatch"));
  expect(await choose("auto", model(0.5, { delayMs: 100 }), model(0.5))).toMatchObject(rejected("slower"));
  expect(await choose("auto", model(0.5, { failsAt: () => true }))).toMatchObject(rejected("failed"));
});

test("a remembered trial is not run again, but a winner is still checked", async () => {
  const stateAfter = async (lastTrial, gpuModel) => {
    const { backend } = await choose("wasm", gpuModel, model(0.5));
    await backend.choose("auto", lastTrial);
    return backend.state;
  };
  const unused = vi.fn(model(0.5));
  expect(await stateAfter("slower", unused)).toEqual({ backend: "wasm", gpu: "slower" });
  expect(unused).not.toHaveBeenCalled();
  expect(await stateAfter("faster", model(0.5, { delayMs: 100 }))).toEqual({ backend: "webgpu" });
  expect(await stateAfter("faster", model(0.9))).toEqual({ backend: "wasm", gpu: "mismatch" });
});

test("forcing WebGPU skips the race but not the check", async () => {
  expect((await choose("webgpu", model(0.5, { delayMs: 100 }), model(0.5))).state.backend).toBe("webgpu");
  expect((await choose("webgpu", model(0.9))).state.backend).toBe("wasm");
  expect((await choose("wasm", model(0.5))).state.backend).toBe("wasm");
});

test("a GPU that is wrong only in small scores is refused, since those decide verdicts too", async () => {
  const backendFor = async (score) => (await choose("webgpu", model(score), model(0.05))).state.backend;
  expect(await Promise.all([0.052, 0.1, 0.02].map(backendFor))).toEqual(["webgpu", "wasm", "wasm"]);
});

test("when the device is lost in mid-job, WASM reads the texts", async () => {
  const { backend } = await choose("webgpu", model(0.53125, { failsAt: ([id]) => id === 9 }));
  const scoresOf = async (sequences) => (await backend.bert(sequences)).map(({ scores }) => scores[0]);
  expect(await scoresOf([[8]])).toEqual([0.53125]);
  expect(await scoresOf([[9], [7]])).toEqual([0.5, 0.5]);
  expect(backend.state).toEqual({ backend: "wasm", gpu: "failed" });
});
