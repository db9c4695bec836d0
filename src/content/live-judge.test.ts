import { signal } from "@preact/signals-core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { makeComment, makeScores } from "../core/testing.ts";
import { DEFAULT_SETTINGS } from "../settings/schema.ts";
import { LiveJudge } from "./live-judge.ts";

vi.mock("webextension-polyfill", () => ({ default: {} }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const never = () => new Promise(() => {});

/** Returns a function that has one comment judged, and waits out its deadline. */
function judgeWith(score) {
  const engine = { score, match: async () => undefined };
  const judge = new LiveJudge({ settings: signal(DEFAULT_SETTINGS), loaded: Promise.resolve(), engine });
  return async () => {
    const ruling = judge.judge([makeComment({ text: "a" })], undefined, 200);
    await vi.advanceTimersByTimeAsync(200);
    const { verdicts, problem } = await ruling;
    return [verdicts[0].reason, problem?.cause];
  };
}

test("at the deadline the fast layer's verdict stands, and the job is cancelled", async () => {
  const score = vi.fn((_, into) => into.set("a", makeScores({ abuse: 1 })) && never());
  expect(await judgeWith(score)()).toEqual(["abuse", undefined]);
  expect(score.mock.calls[0][2].aborted).toBe(true);
});

test("with no verdict the comment passes, and that is reported", async () => {
  expect(await judgeWith(never)()).toEqual(["unscored", "late"]);
});

test("a model that failed is left alone for a while, and then tried again", async () => {
  const score = vi.fn(async (_, into) => into.set("a", makeScores())).mockRejectedValueOnce(new Error());
  const next = judgeWith(score);
  expect([await next(), await next()]).toEqual(Array(2).fill(["unscored", "silent"]));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await next()).toEqual(["kept", undefined]);
});
