// Runs the very files that ship.
import { AutoModelForSequenceClassification, AutoTokenizer, env } from "@huggingface/transformers";
import fc from "fast-check";
import { expect, test } from "vitest";
import config from "../../models/komefurui/config.json";
import reference from "../../models/komefurui/reference.json";
import { COLUMNS, fileScores } from "../core/scores.ts";
import { NODE_PLATFORM } from "./node-platform.ts";
import { Scorer } from "./scorer.ts";
import { loadStack } from "./stack.ts";
import { readAll } from "./stage.ts";

const stack = await loadStack(NODE_PLATFORM);

/** Native int8 kernels round differently from WASM's. */
const NATIVE_TOLERANCE = 0.05;

const largestGap = (a, b) => Math.max(...Array.from(a, (value: number, i) => Math.abs(value - b[i])));
const run = async (stage, ids) => (await readAll(stage, [{ ids }]))[0].row;

async function scoreAll(texts, depth?, scorer = new Scorer(stack)) {
  const scores = new Map();
  for await (const update of scorer.score(texts, depth)) fileScores(scores, texts, update);
  return scores;
}

test("the model's columns are the ones that the product reads", () => {
  expect(Object.values(config.id2label)).toEqual(COLUMNS);
});

test("token ids equal Python's on boundary cases", () => {
  expect(reference.map(({ text }) => stack.tokenize(text))).toEqual(reference.map(({ ids }) => ids));
});

test("both layers' scores agree with Python's", async () => {
  for (const { text, ids, fast, bert } of reference) {
    expect(largestGap(await run(stack.fast, ids), fast), text).toBeLessThan(0.001);
    expect(largestGap(await run(stack.bert, ids), bert), text).toBeLessThan(NATIVE_TOLERANCE);
  }
});

test("@huggingface/transformers loads the folder unchanged and agrees", async () => {
  Object.assign(env, { localModelPath: "models", allowRemoteModels: false });
  const tokenizer = await AutoTokenizer.from_pretrained("komefurui");
  const model = await AutoModelForSequenceClassification.from_pretrained("komefurui", { dtype: "q8" });
  for (const text of ["このカレーおいしそう", "うp主は黙って消えろ", "草", "作画が神がかってる回"]) {
    const inputs = tokenizer(text);
    const ids = Array.from(inputs.input_ids.data, Number);
    expect(ids).toEqual(stack.tokenize(text));
    const { logits } = await model(inputs);
    const firstKind = COLUMNS.indexOf("toxic");
    const kinds = logits.sigmoid().data.slice(firstKind);
    const ours = await run(stack.bert, ids);
    expect(largestGap(kinds, ours.slice(firstKind))).toBeLessThan(NATIVE_TOLERANCE);
    const likeliest = (row) => row.indexOf(Math.max(...row.slice(0, firstKind)));
    expect(likeliest(logits.data)).toBe(likeliest(ours));
  }
});

test.each(["stack", "bert"])("a text's scores do not depend on its batch (%s)", async (depth) => {
  const words = [
    "草",
    "きもい",
    "カレー",
    "電車",
    "は",
    "だろ",
    "ｗｗ",
    "死ね",
    "かわいい",
    "←",
    "エロ",
    "伏線",
  ];
  const text = fc.array(fc.constantFrom(...words), { maxLength: 6 }).map((parts) => parts.join(""));
  const texts = [...new Set(fc.sample(text, 150))];
  const together = await scoreAll(texts, depth);
  for (const alone of texts) expect((await scoreAll([alone], depth)).get(alone)).toEqual(together.get(alone));
});

test("texts that normalise alike run once, and a cached text does not run at all", async () => {
  const seen = [];
  const scorer = new Scorer({
    ...stack,
    fast: (items) => {
      seen.push(...items);
      return stack.fast(items);
    },
  });
  const first = await scoreAll(["ＷＷＷＷ", "www", "ｗｗ"], "stack", scorer);
  expect(seen).toHaveLength(1);
  expect(await scoreAll(["ＷＷＷＷ", "www", "ｗｗ"], "stack", scorer)).toEqual(first);
  expect(seen).toHaveLength(1);
});

test("the fast layer answers for every text before BERT is asked", async () => {
  const scorer = new Scorer({
    ...stack,
    bert: () => {
      throw new Error("no BERT");
    },
  });
  const updates = scorer.score(["a", "b"], "bert");
  expect((await updates.next()).value.indices.toSorted()).toEqual([0, 1]);
  await expect(updates.next()).rejects.toThrow("no BERT");
});

test("lone surrogates and huge texts get finite scores", async () => {
  const scores = await scoreAll(["\ud800", "あ\udc00い", "草生える".repeat(2500), ""], "bert");
  expect([...scores.values()].map(({ abstain }) => abstain >= 0 && abstain <= 1)).toEqual([
    true,
    true,
    true,
    true,
  ]);
});
