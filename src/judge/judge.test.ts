import { signal } from "@preact/signals-core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { makeRow } from "../context/testing.ts";
import { NoAnswerError } from "../core/errors.ts";
import { makeComment } from "../core/testing.ts";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { Judge, judgeInFull } from "./judge.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
const scored = (isAbuse, isInDoubt = false) => ({
  columns: makeRow(isAbuse ? { abuse: 1 } : {}),
  isInDoubt,
});

/** A judge of one comment, on an engine whose answer for each output is given. */
function start(answers, { profile = DEFAULT_PROFILE, match = async () => ({}) } = {}) {
  const read = vi.fn(async (_, [output]) => [await answers[output]()]);
  const options = {
    engine: { read, match, rulesRevision: signal(0) },
    profile: signal(profile),
    video: signal(undefined),
  };
  const judge = new Judge([makeComment({ text: "a" })], options);
  const state = () => [judge.rows.value[0].verdict.reason, judge.fault.value?.cause];
  const settle = async (deadline) => {
    const startedAt = Date.now();
    const settled = judge.settle(deadline).then(() => [Date.now() - startedAt, ...state()]);
    await vi.advanceTimersByTimeAsync(deadline.withinMs);
    return settled;
  };
  return { ...options, state, settle, outputsRead: () => read.mock.calls.map(([, [output]]) => output) };
}

test("at the deadline the fast layer's verdict goes out, and BERT's is applied when it comes", async () => {
  const { settle, state } = start({
    draft: () => scored(false, true),
    scores: () => after(4000, scored(true)),
  });
  expect(await settle({ withinMs: 2500 })).toEqual([2500, "kept", "late"]);
  await vi.advanceTimersByTimeAsync(1500);
  expect(state()).toEqual(["abuse", undefined]);
});

test("in a hurry it does not wait for BERT, but it does wait for a first verdict", async () => {
  const deadline = { withinMs: 2500, hurryAfterMs: 200 };
  const scores = () => after(9000, scored(true));
  expect(await start({ draft: () => scored(true, true), scores }).settle(deadline)).toEqual([
    200,
    "abuse",
    undefined,
  ]);
  expect(await start({ draft: () => after(900, scored(true, true)), scores }).settle(deadline)).toEqual([
    900,
    "abuse",
    undefined,
  ]);
  expect(await start({ draft: scores }).settle(deadline)).toEqual([2500, "unscored", "silent"]);
});

test("a failure costs only what depends on it, and is named", async () => {
  const fail =
    (error = new Error("broken")) =>
    () =>
      Promise.reject(error);
  const deadline = { withinMs: 100 };
  const draft = () => scored(true, true);
  const scores = () => scored(true);
  const profile = { ...DEFAULT_PROFILE, readingLevel: "beginner" };
  const match = async () => ({ 0: { block: "r" } });
  expect(await start({ draft, scores: fail() }).settle(deadline)).toEqual([0, "abuse", "model"]);
  expect(await start({ draft, scores, extras: fail() }, { profile }).settle(deadline)).toEqual([
    0,
    "abuse",
    "extras",
  ]);
  expect(await start({ draft, scores }, { match: fail() }).settle(deadline)).toEqual([0, "abuse", "rules"]);
  expect(await start({ draft: fail(new NoAnswerError()) }, { match }).settle(deadline)).toEqual([
    0,
    "blockRule",
    "silent",
  ]);
  const engine = { read: fail(), match };
  await expect(judgeInFull([makeComment()], { engine, profile })).rejects.toThrow("broken");
});

test("it reads only what the settings need, and nothing twice", async () => {
  const { profile, outputsRead } = start(
    { draft: () => scored(false), extras: () => ({}) },
    { profile: null },
  );
  const outputsUnder = async (change) => {
    profile.value = change && { ...DEFAULT_PROFILE, ...change };
    await vi.advanceTimersByTimeAsync(0);
    return outputsRead();
  };
  expect(await outputsUnder(undefined)).toEqual([]);
  expect(await outputsUnder({})).toEqual(["draft"]);
  expect(await outputsUnder({ coverage: 50 })).toEqual(["draft"]);
  expect(await outputsUnder({ hideOtherWorks: true })).toEqual(["draft", "extras"]);
});

test("an answer for rules that have since changed is ignored", async () => {
  const answers = [after(500, {}), after(100, { 0: { block: "new" } })];
  const { engine, settle } = start({ draft: () => scored(false) }, { match: () => answers.shift() });
  engine.rulesRevision.value++;
  expect(await settle({ withinMs: 1000 })).toEqual([100, "blockRule", undefined]);
});
