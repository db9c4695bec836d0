// Runs the very files that ship.
import { Tokenizer } from "@huggingface/tokenizers";
import { AutoModelForSequenceClassification, AutoTokenizer, env } from "@huggingface/transformers";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import config from "../../models/komefurui/config.json";
import reference from "../../models/komefurui/reference.json";
import definition from "../../models/komefurui/tokenizer.json";
import { COLUMNS } from "../core/scores.ts";
import { batched, WASM_BATCHING } from "./batches.ts";
import { MAX_TOKENS } from "./config.ts";
import { loadModels } from "./models.ts";
import { NODE_PLATFORM } from "./node-platform.ts";
import { Reader } from "./reader.ts";

const models = await loadModels(NODE_PLATFORM);
const tokenize = (text) => models.tokenizer.split(text).ids;

/** Native int8 kernels round differently from WASM's. */
const NATIVE_TOLERANCE = 0.05;

const largestGap = (a, b) => Math.max(...Array.from(a, (value: number, i) => Math.abs(value - b[i])));
const run = async (model, ids) => (await model([ids]))[0].scores;

async function scoreAll(texts, model) {
  const readings = await new Reader(models).read(texts, model);
  return new Map(texts.map((text, index) => [text, readings[index].columns]));
}

test("the model's columns are the ones that the product reads", () => {
  expect(Object.values(config.id2label)).toEqual(COLUMNS);
});

test("token ids equal Python's on boundary cases", () => {
  expect(reference.map(({ text }) => tokenize(text))).toEqual(reference.map(({ ids }) => ids));
});

test("any text is split as the library's own encode splits it", () => {
  const library = new Tokenizer(definition, {});
  const piece = fc.constantFrom("草", "うp主", "[CLS]", "[UNK]", " ", "𠮷𩸽", "\u200b", "http://a.b");
  const anyText = fc.array(fc.oneof(piece, fc.string({ unit: "binary" }))).map((parts) => parts.join(""));
  fc.assert(
    fc.property(anyText, (text) => {
      const { ids, tokens } = library.encode(text);
      const expected = { ids: ids.slice(0, MAX_TOKENS), tokens: tokens.slice(0, MAX_TOKENS) };
      expect(models.tokenizer.split(text)).toEqual(expected);
    }),
    { examples: [[""]] },
  );
});

test("both layers' scores agree with Python's", async () => {
  for (const { text, ids, fast, bert } of reference) {
    expect(largestGap(await run(models.fast, ids), fast), text).toBeLessThan(0.001);
    expect(largestGap(await run(models.bert, ids), bert), text).toBeLessThan(NATIVE_TOLERANCE);
  }
});

test("@huggingface/transformers loads the folder unchanged and agrees", async () => {
  Object.assign(env, { localModelPath: "models", allowRemoteModels: false });
  const tokenizer = await AutoTokenizer.from_pretrained("komefurui");
  const model = await AutoModelForSequenceClassification.from_pretrained("komefurui", { dtype: "q8" });
  for (const text of ["このカレーおいしそう", "うp主は黙って消えろ", "草", "作画が神がかってる回"]) {
    const inputs = tokenizer(text);
    const ids = Array.from(inputs.input_ids.data, Number);
    expect(ids).toEqual(tokenize(text));
    const { logits } = await model(inputs);
    const firstKind = COLUMNS.indexOf("toxic");
    const kinds = logits.sigmoid().data.slice(firstKind);
    const ours = await run(models.bert, ids);
    expect(largestGap(kinds, ours.slice(firstKind))).toBeLessThan(NATIVE_TOLERANCE);
    const likeliest = (row) => row.indexOf(Math.max(...row.slice(0, firstKind)));
    expect(likeliest(logits.data)).toBe(likeliest(ours));
  }
});

test.each(["fast", "bert"])("a text's scores do not depend on its batch (%s)", async (model) => {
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
  const together = await scoreAll(texts, model);
  for (const alone of texts) expect((await scoreAll([alone], model)).get(alone)).toEqual(together.get(alone));
});

test("texts that normalise alike run once", async () => {
  const graph = vi.fn(async (batch) => ({ scores: Float32Array.from(batch, ({ length }) => length) }));
  const results = await batched(graph, WASM_BATCHING)(["ＷＷＷＷ", "www", "ｗｗ"].map(tokenize));
  expect(graph.mock.calls.flatMap(([batch]) => batch)).toHaveLength(1);
  expect(results).toHaveLength(3);
});

test("no model reads a cached text again, and light mode never runs BERT", async () => {
  const spies = { fast: vi.fn(models.fast), bert: vi.fn(models.bert), extras: vi.fn(models.extras) };
  const reader = new Reader({ ...models, ...spies });
  const textsReadAfter = async (...names) => {
    for (const name of names) await reader.read(["草"], name);
    return Object.values(spies).map(({ mock }) => mock.calls.flat(2).length);
  };
  reader.skipsBert = true;
  expect(await textsReadAfter("fast", "bert")).toEqual([1, 0, 0]);
  reader.skipsBert = false;
  expect(await textsReadAfter("fast", "bert", "extras", "bert", "extras")).toEqual([1, 1, 1]);
});

test("lone surrogates and huge texts get finite scores", async () => {
  const scores = await scoreAll(["\ud800", "あ\udc00い", "草生える".repeat(2500), ""], "bert");
  expect([...scores.values()].map((columns) => columns.every(Number.isFinite))).toEqual(Array(4).fill(true));
});
