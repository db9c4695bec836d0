import { describe, expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { decide } from "./decide.ts";
import { makeComment, makeEvidence, makeScores, TEST_CONDITIONS } from "./testing.ts";

const scores = new Map([
  ["おいしそう", makeScores({ cooking: 0.9 })],
  ["選挙に行こう", makeScores({ politics: 0.9 })],
  ["草", makeScores()],
  ["消えろ", makeScores({ toxic: 0.9, abuse: 0.9 })],
  ["ちょっと嫌い", makeScores({ toxic: 0.4, rude: 0.4 })],
  ["実は兄が犯人", makeScores({ spoiler: 0.9 })],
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

describe("floods", () => {
  test("near-duplicates are thinned in each window, and the first counts them", () => {
    const texts = ["かわいい", "カワイイ！！", "かわいいいいｗｗ", "ｶﾜｲｲ", "こわい"];
    const comments = [...texts.map((text) => ({ text })), { text: "かわいい", vposMs: 10_000 }];
    const verdicts = judge(comments, { floodLimit: 2 });
    expect(verdicts.map(({ hidden }) => hidden)).toEqual([false, false, true, true, false, false]);
    expect(verdicts[0]).toMatchObject({ copies: 3 });
  });
});
