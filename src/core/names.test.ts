import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../settings/schema.ts";
import { decide } from "./decide.ts";
import { countNames, mentionTest, nameKey, otherWorkTest } from "./names.ts";
import { makeComment, makeScores, TEST_THRESHOLDS } from "./testing.ts";

/** Extras in which each of `spellings` is tagged where it first occurs. */
function tag(text, spellings = [], { type = "character", easy = 1 } = {}) {
  const names = spellings.map((spelling) => {
    const start = [...text.slice(0, text.indexOf(spelling))].length;
    return { start, end: start + [...spelling].length, type };
  });
  return [text, { names, easy }];
}

const VIDEO = {
  id: "so1",
  title: "ご注文はうさぎですか？ 第1羽",
  tags: ["アニメ", "まどか☆マギカ"],
  quotedThreads: [],
};

test("spelling variants share a key, and other names do not", () => {
  expect(new Set(["ルナ", "るなー", "ﾙﾅぁぁ", "ル・ナ", "ルナちゃん"].map(nameKey)).size).toBe(1);
  expect(new Set(["ルナ", "ルナリア", "レナ", "☆", "★", "兄さん", "兄"].map(nameKey)).size).toBe(7);
});

test("names are counted by comment, the commonest name and spelling first", () => {
  const extras = new Map([
    tag("😀レナ", ["レナ"]),
    tag("るなとルナ", ["るな", "ルナ"]),
    tag("ルナだ", ["ルナ"]),
  ]);
  expect(countNames([...extras.keys(), "ルナだ", "unread"], extras)).toMatchObject([
    { spellings: ["ルナ", "るな"], count: 3 },
    { spellings: ["レナ"], count: 1 },
  ]);
});

test("a short name counts only where it is tagged, a distinctive one anywhere", () => {
  const mentions = mentionTest(["ラム", "ミルフィナ"]);
  expect(mentions(...tag("らむー！", ["らむー"]))).toBe(true);
  expect(mentions(...tag("プログラム"))).toBe(false);
  expect(mentions(...tag("みるふぃーなだ"))).toBe(true);
});

test("muting any spelling that was counted catches its comment", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (name) => {
      const [text, extras] = tag(`${name}だ`, [name]);
      const [{ spellings }] = countNames([text], new Map([[text, extras]]));
      expect(mentionTest(spellings)(text, extras)).toBe(true);
    }),
  );
});

test.each([
  ["ガンダム", true],
  ["進撃の巨人", true],
  ["ご注文はうさぎですか", false],
  ["ごちうさ", false],
  ["まどマギ", false],
  ["魔法少女まどかマギカ", false],
])("is %s another work? %s", (name, expected) => {
  expect(otherWorkTest(VIDEO)(...tag(name, [name], { type: "work" }))).toBe(expected);
});

test("decide gives each of the three its reason, after the protections and kinds", () => {
  const extras = new Map([
    tag("ルナだ", ["ルナ"]),
    tag("ガンダムだ", ["ガンダム"], { type: "work" }),
    tag("レナだ", ["レナ"], { easy: 0.5 }),
    tag("微レ存", [], { easy: 0.49 }),
    tag("ルナ消えろ", ["ルナ"]),
  ]);
  const comments = [
    ...[...extras.keys(), "unread"].map((text) => makeComment({ text })),
    makeComment({ text: "ルナだ", isMine: true }),
  ];
  const scores = new Map(
    comments.map(({ text }) => [text, makeScores({ rude: Number(text === "ルナ消えろ") })]),
  );
  const readingThresholds = { beginner: 0.7, intermediate: 0.5, advanced: 0.3 };
  const reasons = (change, video) =>
    decide({
      comments,
      scores,
      extras: { byText: extras, readingThresholds },
      video,
      thresholds: TEST_THRESHOLDS,
      profile: { ...DEFAULT_PROFILE, ...change },
    }).map(({ reason }) => reason);

  const all = { mutedNames: ["るな"], hideOtherWorks: true, readingLevel: "intermediate" };
  expect(reasons(all, VIDEO)).toEqual([
    "mutedName",
    "otherWork",
    "kept",
    "hardToRead",
    "rude",
    "kept",
    "mine",
  ]);
  expect(reasons({}, VIDEO)).toEqual(["kept", "kept", "kept", "kept", "rude", "kept", "mine"]);
  expect(reasons(all, undefined)[1], "without a video no work is known to be another").toBe("kept");
});
