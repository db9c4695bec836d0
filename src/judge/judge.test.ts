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
const reading = (values) => ({ columns: makeRow(values) });
const scored = (isAbuse) => reading(isAbuse ? { abuse: 1 } : {});
/** Enough to call BERT, and too little to hide. */
const doubtful = () => reading({ abuse: 0.12 });

/** A judge of one comment, on an engine whose answer for each model is given. */
function start(answers, { profile = DEFAULT_PROFILE, match = async () => ({}) } = {}) {
  const read = vi.fn(async (texts, model) => [await answers[model](texts)]);
  const options = {
    engine: { read, match, rulesRevision: signal(0) },
    profile: signal(profile),
    video: signal(undefined),
  };
  const judge = new Judge([makeComment({ text: "ab" })], options);
  const state = () => [judge.rows.value[0].verdict.reason, judge.fault.value?.cause];
  const settle = async (deadline) => {
    const startedAt = Date.now();
    const settled = judge.settle(deadline).then(() => [Date.now() - startedAt, ...state()]);
    await vi.advanceTimersByTimeAsync(deadline.withinMs);
    return settled;
  };
  return { ...options, state, settle, modelsRead: () => read.mock.calls.map(([, model]) => model) };
}

test("at the deadline the fast layer's verdict goes out, and BERT's is applied when it comes", async () => {
  const { settle, state } = start({
    fast: () => doubtful(),
    bert: () => after(4000, scored(true)),
  });
  expect(await settle({ withinMs: 2500 })).toEqual([2500, "kept", "late"]);
  await vi.advanceTimersByTimeAsync(1500);
  expect(state()).toEqual(["abuse", undefined]);
});

test("in a hurry it does not wait for BERT, but it does wait for a first verdict", async () => {
  const deadline = { withinMs: 2500, hurryAfterMs: 200 };
  const bert = () => after(9000, scored(true));
  expect(await start({ fast: () => scored(true), bert }).settle(deadline)).toEqual([200, "abuse", undefined]);
  expect(await start({ fast: () => after(900, scored(true)), bert }).settle(deadline)).toEqual([
    900,
    "abuse",
    undefined,
  ]);
  expect(await start({ fast: bert }).settle(deadline)).toEqual([2500, "unscored", "silent"]);
});

test("a failure costs only what depends on it, and is named", async () => {
  const fail =
    (error = new Error("broken")) =>
    () =>
      Promise.reject(error);
  const deadline = { withinMs: 100 };
  const fast = () => scored(true);
  const bert = () => scored(true);
  const profile = { ...DEFAULT_PROFILE, readingLevel: "beginner" };
  const match = async () => ({ 0: { block: "r" } });
  expect(await start({ fast, bert: fail() }).settle(deadline)).toEqual([0, "abuse", "model"]);
  expect(await start({ fast, bert, extras: fail() }, { profile }).settle(deadline)).toEqual([
    0,
    "abuse",
    "extras",
  ]);
  expect(await start({ fast, bert }, { match: fail() }).settle(deadline)).toEqual([0, "abuse", "rules"]);
  expect(await start({ fast: fail(new NoAnswerError()) }, { match }).settle(deadline)).toEqual([
    0,
    "blockRule",
    "silent",
  ]);
  const engine = { read: fail(), match };
  await expect(judgeInFull([makeComment()], { engine, profile })).rejects.toThrow("broken");
});

test("it reads only what the settings need, and nothing twice", async () => {
  const { profile, modelsRead } = start({ fast: () => scored(false), extras: () => ({}) }, { profile: null });
  const modelsUnder = async (change) => {
    profile.value = change && { ...DEFAULT_PROFILE, ...change };
    await vi.advanceTimersByTimeAsync(0);
    return modelsRead();
  };
  expect(await modelsUnder(undefined)).toEqual([]);
  expect(await modelsUnder({})).toEqual(["fast"]);
  expect(await modelsUnder({ coverage: 50 })).toEqual(["fast"]);
  expect(await modelsUnder({ hideOtherWorks: true })).toEqual(["fast", "extras"]);
});

test("BERT reads a text only once a kind or sort that it is in doubt for is in use", async () => {
  const unsure = () => reading({ gripe: 0.5, voice: 0.1 });
  for (const [change, expected] of [
    [{}, ["fast"]],
    [{ hiddenKinds: ["feud"], hiddenSorts: ["inmu"] }, ["fast"]],
    [{ hiddenKinds: ["gripe"] }, ["fast", "bert"]],
    [{ hiddenSorts: ["voice"] }, ["fast", "bert"]],
    [{ coverage: 50 }, ["fast", "bert"]],
  ]) {
    const { profile, modelsRead } = start({ fast: unsure, bert: unsure });
    await vi.advanceTimersByTimeAsync(0);
    profile.value = { ...DEFAULT_PROFILE, ...change };
    await vi.advanceTimersByTimeAsync(0);
    expect(modelsRead()).toEqual(expected);
  }
});

test("a verdict does not depend on what else BERT has read the text for", async () => {
  const answers = { fast: () => reading({ voice: 0.5 }), bert: () => reading({ voice: 0.1, abuse: 1 }) };
  const { settle, modelsRead } = start(answers, { profile: { ...DEFAULT_PROFILE, hiddenSorts: ["voice"] } });
  expect(await settle({ withinMs: 100 })).toEqual([0, "kept", undefined]);
  expect(modelsRead()).toEqual(["fast", "bert"]);
});

test("a harmless word applies at once, and so does taking it back", async () => {
  const answer = ([text]) => scored(text === "ab");
  const { profile, state } = start({ fast: answer, bert: answer });
  for (const [harmlessWords, reason] of [
    [[], "abuse"],
    [["Ｂ"], "kept"],
    [[], "abuse"],
  ]) {
    profile.value = { ...DEFAULT_PROFILE, harmlessWords };
    await vi.advanceTimersByTimeAsync(0);
    expect(state()).toEqual([reason, undefined]);
  }
});

test("an answer for rules that have since changed is ignored", async () => {
  const answers = [after(500, {}), after(100, { 0: { block: "new" } })];
  const { engine, settle } = start({ fast: () => scored(false) }, { match: () => answers.shift() });
  engine.rulesRevision.value++;
  expect(await settle({ withinMs: 1000 })).toEqual([100, "blockRule", undefined]);
});
