import { describe, expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { decide } from "./decide.ts";
import { floodKey } from "./floods.ts";
import { makeComment, makeEvidence, makeScores, TEST_CONDITIONS } from "./testing.ts";

const scores = new Map([
  ["おいしそう", makeScores({ cooking: 0.9 })],
  ["選挙に行こう", makeScores({ politics: 0.9 })],
  ["草", makeScores()],
  ["消えろ", makeScores({ toxic: 0.9, abuse: 0.9 })],
  ["ちょっと嫌い", makeScores({ toxic: 0.4, rude: 0.4 })],
  ["実は兄が犯人", makeScores({ spoiler: 0.9 })],
  ["兄に注目", makeScores({ spoiler: 0.35 })],
  ["あっ", makeScores({ spoiler: 0.05 })],
  ["つまらん", makeScores({ gripe: 0.9 })],
  ["ひどい暴言", makeScores({ rude: 0.9 })],
  ["声が同じ", makeScores({ voice: 0.9 })],
  ["※この魔法は光を曲げて姿を隠すもの", makeScores()],
  ["使い手は国に三人しかいないとされる", makeScores()],
  ["そのうちの一人が次の回で裏切る兄", makeScores({ spoiler: 0.9 })],
]);
const video = { id: "sm1", title: "", tags: [], topic: "cooking" as const };

function judge(fields, profile = {}, findings = {}) {
  const comments = fields.map((each) => makeComment(typeof each === "string" ? { text: each } : each));
  const conditions = { ...TEST_CONDITIONS, video, profile: { ...DEFAULT_PROFILE, ...profile } };
  return decide(makeEvidence(comments, { scores, ...findings }), conditions).rows.map(
    ({ verdict }) => verdict,
  );
}
const reasons = (...args: Parameters<typeof judge>) => judge(...args).map(({ reason }) => reason);

describe("order of decision", () => {
  test("defaults hide toxic text and nothing else", () => {
    expect(reasons(["おいしそう", "草", "消えろ", "unknown"])).toEqual(["kept", "kept", "abuse", "unscored"]);
  });

  test("uploader, own posts and allow rules beat block rules", () => {
    const comments = [{ text: "消えろ", fork: "owner" }, { text: "消えろ", isMine: true }, "消えろ", "草"];
    const matches = [{ block: "b" }, { block: "b" }, { allow: "a", block: "b" }, { block: "b" }];
    expect(judge(comments, {}, { matches })).toEqual([
      { hidden: false, reason: "uploader" },
      { hidden: false, reason: "mine" },
      { hidden: false, reason: "allowRule", ruleId: "a" },
      { hidden: true, reason: "blockRule", ruleId: "b" },
    ]);
  });

  test("nicoru spare a comment from the model but not from a block rule", () => {
    const liked = { text: "消えろ", nicoru: 30 };
    const matches = { 1: { block: "b" } };
    expect(reasons([liked, liked, { ...liked, nicoru: 29 }], { likedFrom: 30 }, { matches })).toEqual([
      "liked",
      "blockRule",
      "abuse",
    ]);
  });

  test("strictness moves the threshold", () => {
    expect(reasons(["ちょっと嫌い"])).toEqual(["kept"]);
    expect(reasons(["ちょっと嫌い"], { strictness: "strict" })).toEqual(["rude"]);
  });

  test("a repeat offender loses everything, and unknown posters are not one person", () => {
    const by = (userId) => ["消えろ", "消えろ", "草"].map((text) => ({ text, userId }));
    expect(reasons(by("a"), { offenderFrom: 2 }).at(-1)).toBe("offender");
    expect(reasons(by("a"), { offenderFrom: 3 }).at(-1)).toBe("kept");
    expect(reasons(by(""), { offenderFrom: 2 }).at(-1)).toBe("kept");
  });

  test("offences count as a rate, shown or not, and only abuse, feuds, gripes and block rules count", () => {
    const last = (texts, findings?) =>
      reasons(
        [...texts, "草"].map((text) => ({ text, userId: "a" })),
        { offenderFrom: 2 },
        findings,
      ).at(-1);
    expect(last(["つまらん", "つまらん"])).toBe("offender");
    expect(last(["つまらん", "つまらん", ...Array(4).fill("おいしそう")])).toBe("kept");
    expect(last(["ひどい暴言", "ひどい暴言"])).toBe("kept");
    expect(last(["おいしそう", "おいしそう"], { matches: [{ block: "b" }, { block: "b" }] })).toBe(
      "offender",
    );
    expect(last(["つまらん", "つまらん"], { matches: [{ allow: "a" }] })).toBe("kept");
  });

  test("a first watch hides spoilers strictly, and the hints of those who posted a plain one", () => {
    const by = (userId, ...texts) => texts.map((text) => ({ text, userId }));
    const comments = [...by("a", "あっ", "実は兄が犯人", "草"), ...by("b", "兄に注目", "あっ")];
    expect(reasons(comments, { firstWatch: true })).toEqual([
      "spoilerPoster",
      "spoiler",
      "kept",
      "spoiler",
      "kept",
    ]);
    expect(new Set(reasons(comments))).toEqual(new Set(["kept"]));
  });

  test("a sort is hidden only once it is chosen", () => {
    expect(reasons(["声が同じ", "草"], { hiddenSorts: ["voice"] })).toEqual(["voice", "kept"]);
    expect(reasons(["声が同じ"], { hiddenSorts: ["inmu"] })).toEqual(["kept"]);
  });

  test("hiding a topic spares videos of that genre", () => {
    const hiddenTopics = ["cooking", "politics", "other"];
    expect(reasons(["おいしそう", "選挙に行こう", "草"], { hiddenTopics })).toEqual([
      "kept",
      "politics",
      "other",
    ]);
  });

  test("forks and quoted threads have switches, and an unknown fork is judged like any other", () => {
    const comments = [{ fork: "easy" }, { fork: "ai" }, { isQuoted: true }, { fork: "new", text: "消えろ" }];
    expect(reasons(comments, { hiddenSources: ["easy", "ai", "quoted"] })).toEqual([
      "easy",
      "ai",
      "quoted",
      "abuse",
    ]);
  });
});

describe("comment art", () => {
  const layer = (fields) => ({ text: "■■\n■■", userId: "artist", ...fields });

  test("a picture and the words in it stay at any coverage", () => {
    expect(reasons([layer({}), layer({ text: "草", commands: ["ca"] })], { coverage: 10 })).toEqual([
      "art",
      "art",
    ]);
  });

  test("a command alone makes nothing art", () => {
    const claimed = ["おいしそう", "選挙に行こう"].map((text) => layer({ text, commands: ["ca", "full"] }));
    expect(reasons(claimed, { hiddenTopics: ["politics"] })).toEqual(["kept", "politics"]);
  });

  test("art shields neither a hidden kind nor a muted name", () => {
    const withWords = (text) => [layer({}), layer({ text, commands: ["ender"] })];
    expect(reasons(withWords("実は兄が犯人"), { hiddenKinds: ["spoiler"] })).toEqual(["spoiler", "spoiler"]);
    expect(reasons(withWords("ミルフィナだ"), { mutedNames: ["ミルフィナ"] })).toEqual([
      "mutedName",
      "mutedName",
    ]);
  });

  test("a picture that fails is one offence", () => {
    const picture = [layer({}), layer({}), layer({ text: "消えろ", commands: ["ca"] })];
    expect(
      reasons([...picture, layer({ text: "おいしそう", vposMs: 9000 })], { offenderFrom: 2 }).at(-1),
    ).toBe("kept");
  });

  test("one poster's stacked letters are judged as the word that they spell", () => {
    const stack = (userIdOf) =>
      [..."消えろ"].map((text, i) => ({ text, commands: ["ue"], vposMs: i * 2000, userId: userIdOf(i) }));
    expect(reasons(stack(() => "one"))).toEqual(["abuse", "abuse", "abuse"]);
    expect(reasons(stack(String))).toEqual(["unscored", "unscored", "unscored"]);
  });

  test("readable toxic text hides its whole piece, and no other piece", () => {
    const insult = layer({ text: "消えろ", commands: ["full"], vposMs: 900 });
    expect(reasons([layer({}), insult, layer({ vposMs: 5000 }), layer({ userId: "other" })])).toEqual([
      "abuse",
      "abuse",
      "art",
      "art",
    ]);
  });

  test("a block rule hides its whole piece", () => {
    const matches = { 1: { block: "b" } };
    expect(reasons([layer({}), layer({})], {}, { matches })).toEqual(["blockRule", "blockRule"]);
  });
});

describe("captions", () => {
  const lines = ["※この魔法は光を曲げて姿を隠すもの", "使い手は国に三人しかいないとされる"];
  const stack = (texts, fields = {}) =>
    texts.map((text) => ({ text, userId: "a", commands: ["shita"], ...fields }));

  test("stay whole at any coverage, and go whole for a hidden kind", () => {
    expect(reasons(stack(lines), { coverage: 10, hiddenTopics: ["other"] })).toEqual(["caption", "caption"]);
    const spoiling = stack([...lines, "そのうちの一人が次の回で裏切る兄"]);
    expect(reasons(spoiling, { hiddenKinds: ["spoiler"] })).toEqual(Array(3).fill("spoiler"));
  });

  test("are neither scrolling lines, nor unknown posters' lines, nor a flood", () => {
    for (const comments of [
      stack(lines, { commands: [] }),
      stack(lines, { userId: "" }),
      stack([...lines, ...lines]),
    ])
      expect(reasons(comments)).not.toContain("caption");
  });
});

describe("floods", () => {
  test("the repeat limit thins one poster's copies, and leaves a chorus and unknown posters alone", () => {
    const comments = ["a", "b", "a", "c", "a", "", ""].map((userId) => ({ text: "草", userId }));
    const verdicts = judge(comments, { repeatLimit: 1 });
    expect(verdicts.map(({ hidden }) => hidden)).toEqual([false, false, true, false, true, false, false]);
    expect(verdicts[0].copies).toBe(3);
    expect(judge(comments, { repeatLimit: 1, floodLimit: 1 })[0].copies).toBe(7);
  });

  test.each([
    ["1000", "10"],
    ["ははは", "は？"],
    ["ははは", "は"],
    ["ビール", "ビル"],
    ["1212", "12"],
    ["88歳", "8歳"],
  ])("%s is no copy of %s", (a, b) => expect(floodKey(a)).not.toBe(floodKey(b)));

  test.each([
    ["888", "８８８８８８８８"],
    ["きたー", "キターーー！！ｗｗ"],
    ["え？", "え？？？"],
    ["ｗｗ", "wwwwww"],
    ["わっしょい", "わっしょいわっしょい"],
  ])("%s is a copy of %s", (a, b) => expect(floodKey(a)).toBe(floodKey(b)));

  test("near-duplicates are thinned in each window, and the first counts them", () => {
    const texts = ["かわいい", "カワイイ！！", "かわいいいいｗｗ", "ｶﾜｲｲ", "こわい"];
    const comments = [...texts.map((text) => ({ text })), { text: "かわいい", vposMs: 10_000 }];
    const verdicts = judge(comments, { floodLimit: 2 });
    expect(verdicts.map(({ hidden }) => hidden)).toEqual([false, false, true, true, false, false]);
    expect(verdicts[0]).toMatchObject({ copies: 3 });
  });
});
