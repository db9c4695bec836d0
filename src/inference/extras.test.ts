// Runs the very file that ships.
import { expect, test } from "vitest";
import { isReadable, READING_LEVELS, spellingOf } from "../core/extras.ts";
import { LEVEL_THRESHOLDS } from "./config.ts";
import { loadModels } from "./models.ts";
import { NODE_PLATFORM } from "./node-platform.ts";
import { Reader } from "./reader.ts";

const models = await loadModels(NODE_PLATFORM);
const shared = new Reader(models);

async function readAll(texts, reader = shared) {
  return (await reader.read(texts, "extras")).map(({ extras }) => extras);
}

test.each([
  ["ミルフィナちゃんかわいい", "ミルフィナ", "character"],
  ["😀ｗｗｗｗｗ これｶﾞﾝﾀﾞﾑで見たやつだ", "ｶﾞﾝﾀﾞﾑ", "work"],
  ["この声は花澤香菜さんだな", "花澤香菜", "person"],
])("finds the name in %s", async (text, spelling, type) => {
  const [{ names }] = await readAll([text]);
  expect(names.map((name) => [spellingOf(text, name), name.type])).toEqual([[spelling, type]]);
});

test("plain reactions have no names", async () => {
  const all = await readAll(["草", "かわいい", "このカレーおいしそう", ""]);
  expect(all.flatMap(({ names }) => names)).toEqual([]);
});

test.each([
  ["それは普通に犯罪だから逮捕されるべき", "lawAndOrder"],
  ["先に弱い敵から倒した方が効率がいい", "effectiveness"],
  ["子供の気持ちを考えて優しくしてあげて", "welfare"],
])("reads the value of %s", async (text, expected) => {
  const [{ value, values }] = await readAll([text]);
  expect(value).toBe(expected);
  expect(Object.values(values).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
});

test.each([
  ["かわいい", ["beginner", "intermediate", "advanced"]],
  ["草", ["advanced"]],
])("%s can be read at %j", async (text, levels) => {
  const [extras] = await readAll([text]);
  expect(READING_LEVELS.filter((level) => isReadable(extras, level, LEVEL_THRESHOLDS))).toEqual(levels);
});

test("short slang is harder than a longer plain sentence", async () => {
  const [plain, ...slang] = await readAll([
    "この人は意外と優しいんだね",
    "草",
    "うぽつ",
    "微レ存",
    "ファッ！？",
  ]);
  const readable = (extras) => isReadable(extras, "intermediate", LEVEL_THRESHOLDS);
  expect([plain, ...slang].map(readable)).toEqual([true, false, false, false, false]);
});

test("a text's extras depend on neither its batch nor the cache", async () => {
  const texts = Array.from({ length: 40 }, (_, i) => `${["ルナ", "次の駅", "杉田"][i % 3]}が${i}回も出た`);
  const together = await readAll(texts);
  const fresh = new Reader(models);
  for (const [i, text] of texts.entries()) expect(await readAll([text], fresh)).toEqual([together[i]]);
  expect(await readAll(["新しい文", ...texts])).toEqual([expect.anything(), ...together]);
});

test("lone surrogates and huge texts get finite answers", async () => {
  const all = await readAll(["\ud800", "ルナ\udc00ちゃん", "ルナちゃん".repeat(2500), "😀".repeat(3000)]);
  expect(all.map(({ easy }) => easy >= 0 && easy <= 1)).toEqual([true, true, true, true]);
});
