import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { decide } from "./decide.ts";
import { countNames, mentionFinder } from "./mentions.ts";
import { nameKey, otherWorkTest } from "./names.ts";
import { makeComment, makeEvidence, makeScores, TEST_CONDITIONS } from "./testing.ts";

/** Extras in which each of `spellings` is tagged where it first occurs. */
function tag(text, spellings = [], { type = "character", easy = 1 } = {}) {
  const names = spellings.map((spelling) => {
    const start = [...text.slice(0, text.indexOf(spelling))].length;
    return { start, end: start + [...spelling].length, type };
  });
  return [text, { names, easy }];
}

const evidenceOf = (tagged) =>
  makeEvidence(
    tagged.map(([text]) => makeComment({ text })),
    { extras: new Map(tagged) },
  );

const VIDEO = {
  id: "so1",
  title: "ご注文はうさぎですか？ 第1羽",
  tags: ["アニメ", "まどか☆マギカ"],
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
  expect(countNames(evidenceOf([...extras, tag("ルナだ", ["ルナ"]), ["unread"]]), 10)).toMatchObject([
    { spellings: ["ルナ", "るな"], count: 3 },
    { spellings: ["レナ"], count: 1 },
  ]);
});

test.each([
  ["TBS", ["ＴＢＳさあ…", "またtbsかｗ", "TBSwww", "T B S"], ["tbsp", "ATBS"]],
  [
    "セルポ",
    ["セルポ星人だ", "ｾﾙﾎﾟぉぉ", "おのれセルポー！", "セ・ル・ポ"],
    ["アクセルポジション", "セルポート"],
  ],
  ["上条", ["上条さん", "上条当麻", "そこで上条か"], ["以上、条件でした", "以上条件", "以上 条件"]],
  ["シン", ["シンの勝ち", "シン！"], ["名シーン", "マシン", "あの、しんどい"]],
  ["キタ", ["キタちゃん"], ["きたー"]],
  ["ミルフィナ", ["みるふぃーなだ", "ミ̶ル̶フ̶ィ̶ナ̶"], []],
  ["まどかマギカ", ["まどか☆マギカだ"], []],
  ["ラムダ隊", ["ラムダ隊だ"], ["プログラム、ダ隊"]],
])("%s is found as a word of its own, though the model did not tag it", (name, mentions, others) => {
  const find = mentionFinder([name]);
  const found = evidenceOf([...mentions, ...others].map((text) => tag(text))).filter(
    (each) => find(each).size > 0,
  );
  expect(found.map(({ comment }) => comment.text)).toEqual(mentions);
});

test("a name's count is what muting it hides", () => {
  const name = fc.oneof(
    fc.constantFrom("ルナ", "るなー", "TBS", "上条", "☆"),
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 4 }),
  );
  const comment = fc.tuple(
    fc.constantFrom("", "以", "プログ", "あ "),
    name,
    fc.constantFrom("", "だ", "件", "リア"),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(comment), (parts) => {
      const evidence = evidenceOf(
        parts.map(([before, name, after, isTagged]) => tag(before + name + after, isTagged ? [name] : [])),
      );
      for (const { spellings, count } of countNames(evidence, 100)) {
        const profile = { ...DEFAULT_PROFILE, mutedNames: spellings.slice(0, 1) };
        const hidden = decide(evidence, { ...TEST_CONDITIONS, profile }).rows.filter(
          ({ verdict }) => verdict.hidden,
        );
        expect(count).toBeGreaterThan(0);
        expect(hidden).toHaveLength(count);
      }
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
  const reasons = (change, video) =>
    decide(makeEvidence(comments, { scores, extras }), {
      ...TEST_CONDITIONS,
      video,
      profile: { ...DEFAULT_PROFILE, ...change },
    }).rows.map(({ verdict }) => verdict.reason);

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
