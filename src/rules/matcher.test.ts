import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { makeComment } from "../core/testing.ts";
import { compileRules } from "./matcher.ts";
import { patternFault, RuleSchema } from "./rule.ts";

const video = {
  id: "sm1",
  aliases: ["1800000909"],
  title: "",
  tags: ["料理", "VOICEROID"],
  genre: "cooking",
  uploaderId: "2",
};

function blocked(rule, comments, on = video) {
  const match = compileRules([{ id: "r", action: "block", ...rule }]);
  const matches = match(
    comments.map((each) => makeComment(typeof each === "string" ? { text: each } : each)),
    on ?? undefined,
  );
  return comments.map((_, index) => index in matches);
}

test("words match across width, case, kana and invisible characters", () => {
  expect(
    blocked({ type: "word", pattern: "ガチャ" }, ["がちゃ回す", "ｶﾞﾁｬ", "ガ\u200bチャ", "カチャ"]),
  ).toEqual([true, true, true, false]);
  expect(blocked({ type: "word", pattern: "ＲＴＡ" }, ["rta勢", "RT"])).toEqual([true, false]);
  expect(blocked({ type: "word", pattern: "草" }, ["大草原", "花", "これは草"])).toEqual([true, false, true]);
});

test.each([
  [
    "宣伝乙",
    [
      "宣 伝 乙",
      "宣\n伝乙",
      "宣̶伝̶乙̶",
      "宣゛伝゛乙゛",
      "宣・伝・乙",
      "はい宣 伝 乙です",
      "宣伝、乙！",
      "また宣 伝乙です",
    ],
    ["宣伝、乙女ゲー"],
  ],
  ["ネタバレ", ["ネタハ゛レ", "ね゛た゛ば゛れ゛", "ﾈ ﾀ ﾊﾞ ﾚ"], ["ネタはれ"]],
  ["上条", ["上 条"], ["以上、条件でした"]],
  ["うんこ", ["う ん こ"], ["うん、これだ"]],
  ["あ゛", ["あ゛あ゛"], ["ありがとう"]],
  ["wwww", ["ｗｗｗｗｗ"], ["ww"]],
])("the word %s is found under marks and separators, but not across other words", (pattern, hits, misses) => {
  const texts = [...hits, ...misses];
  const isBlocked = blocked({ type: "word", pattern }, texts);
  expect(texts.filter((_, index) => isBlocked[index])).toEqual(hits);
});

test("a word is found in what stacked letters spell", () => {
  const match = compileRules([{ id: "r", action: "block", type: "word", pattern: "宣伝乙" }]);
  expect(match([{ ...makeComment({ text: "乙" }), spelt: "宣伝乙" }])).toEqual({ 0: { block: "r" } });
});

test("the other rule types", () => {
  expect(blocked({ type: "text", pattern: "ウポツ" }, ["うぽつ", "うぽつです"])).toEqual([true, false]);
  expect(blocked({ type: "user", pattern: "a" }, [{ userId: "a" }, { userId: "ab" }])).toEqual([true, false]);
  expect(blocked({ type: "command", pattern: "Big" }, [{ commands: ["184", "big"] }, {}])).toEqual([
    true,
    false,
  ]);
  expect(blocked({ type: "score", pattern: "-500" }, [{ ngScore: -500 }, { ngScore: -499 }])).toEqual([
    true,
    false,
  ]);
});

test("a scoped rule applies to its videos alone", () => {
  const applies = (type, value, on?) =>
    blocked({ type: "word", pattern: "a", scope: { type, value } }, ["a"], on)[0];
  expect([
    applies("video", "sm1"),
    applies("tag", "voiceroid"),
    applies("genre", "cooking"),
    applies("uploader", "2"),
  ]).toEqual([true, true, true, true]);
  expect([applies("video", "sm2"), applies("series", "1"), applies("video", "sm1", null)]).toEqual([
    false,
    false,
    false,
  ]);
});

test.each([
  ["video", "1800000909", true],
  ["video", "1800000910", false],
  ["video", "SM1", true],
  ["tag", "https://www.nicovideo.jp/tag/%E6%96%99%E7%90%86?sort=f", true],
  ["tag", "https://www.nicovideo.jp/tag/%E6%96", false],
])("a stored rule limited to the %s %s", (type, value, applies) => {
  expect(blocked({ type: "word", pattern: "a", scope: { type, value } }, ["a"])).toEqual([applies]);
});

test("a user stored as an address, and a whole text stored with a stray space, match", () => {
  const user = { type: "user", pattern: "https://www.nicovideo.jp/user/12/video" };
  expect(blocked(user, [{ userId: "12" }, { userId: "1" }])).toEqual([true, false]);
  expect(blocked({ type: "text", pattern: "乙　" }, ["乙", "乙 ", "乙です"])).toEqual([true, true, false]);
});

test("a disabled or invalid rule matches nothing and breaks no other", () => {
  const match = compileRules([
    { id: "bad", action: "block", type: "regex", pattern: "(" },
    { id: "off", action: "block", type: "word", pattern: "a", disabled: "byViewer" },
    { id: "blank", action: "block", type: "word", pattern: "\u200b" },
    { id: "good", action: "allow", type: "word", pattern: "a" },
  ]);
  expect(match([makeComment({ text: "a" })])).toEqual({ 0: { allow: "good" } });
  expect(patternFault({ type: "regex", pattern: "(" })).toEqual({
    type: "badRegex",
    cause: expect.stringContaining("group"),
  });
});

test("the literal index never changes what a regex matches", () => {
  const characters = ["a", "B", "s", "k", "ſ", "K", "草", "あ", "Σ", "ς", "ß", "😀", "\n"];
  const pieces = [
    ...characters,
    "|",
    "(",
    ")",
    "(?:",
    "(?!",
    "(?<=",
    "(?i:",
    "[a草]",
    "[^a]",
    "[]",
    "?",
    "*",
    "+",
    "{2}",
    "{0}",
    "^",
    "$",
    ".",
    "\\1",
    "\\b",
  ];
  const join = (from, maxLength) =>
    fc.array(fc.constantFrom(...from), { minLength: 1, maxLength }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(
      join(pieces, 5),
      fc.constantFrom("", "i", "iu", "m", "v", "iv"),
      fc.array(join(characters, 6), { minLength: 20, maxLength: 20 }),
      (pattern, flags, texts) => {
        fc.pre(patternFault({ type: "regex", pattern, flags }) === undefined);
        const regex = new RegExp(pattern, flags);
        expect(blocked({ type: "regex", pattern, flags }, texts)).toEqual(
          texts.map((text) => regex.test(text)),
        );
      },
    ),
    { numRuns: 2000 },
  );
});

test("a regex gives one text the same verdict every time, and stateful flags cannot be stored", () => {
  const rule = { id: "r", action: "block", type: "regex", pattern: "草" };
  const match = compileRules([rule]);
  const comments = ["草", "草原", "草"].map((text) => makeComment({ text }));
  expect([match(comments), match(comments)]).toEqual(
    new Array(2).fill({ 0: { block: "r" }, 1: { block: "r" }, 2: { block: "r" } }),
  );
  expect(["g", "y", "i"].map((flags) => v.is(RuleSchema, { ...rule, flags }))).toEqual([false, false, true]);
});
