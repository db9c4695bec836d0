import { describe, expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../settings/schema.ts";
import { decide } from "./decide.ts";
import { makeComment, makeScores, TEST_THRESHOLDS } from "./testing.ts";

const scores = new Map([
  ["おいしそう", makeScores({ cooking: 0.9 })],
  ["選挙に行こう", makeScores({ politics: 0.9 })],
  ["草", makeScores()],
  ["消えろ", makeScores({ toxic: 0.9, abuse: 0.9 })],
  ["ちょっと嫌い", makeScores({ toxic: 0.4, rude: 0.4 })],
  ["■■\n■■", makeScores({ toxic: 0.9, sexual: 0.9 })],
]);
const video = { id: "sm1", title: "", tags: [], topic: "cooking" as const, quotedThreads: ["9"] };

function judge(fields, profile = {}, rest = {}) {
  const comments = fields.map((each) => makeComment(typeof each === "string" ? { text: each } : each));
  return decide({
    comments,
    scores,
    video,
    thresholds: TEST_THRESHOLDS,
    profile: { ...DEFAULT_PROFILE, ...profile },
    ...rest,
  });
}
const reasons = (...args: Parameters<typeof judge>) => judge(...args).map(({ reason }) => reason);

describe("order of decision", () => {
  test("defaults hide toxic text and nothing else", () => {
    expect(reasons(["おいしそう", "草", "消えろ", "unknown"])).toEqual(["kept", "kept", "abuse", "unscored"]);
  });

  test("what the site hides stays in the reply, whatever it says", () => {
    expect(judge(["消えろ"], {}, { isHiddenBySite: () => true })).toEqual([
      { hidden: false, reason: "siteNg" },
    ]);
  });

  test("uploader, own posts and allow rules beat block rules", () => {
    const comments = [{ text: "消えろ", fork: "owner" }, { text: "消えろ", isMine: true }, "消えろ", "草"];
    const matches = { allow: { 2: "a" }, block: { 0: "b", 1: "b", 2: "b", 3: "b" } };
    expect(judge(comments, {}, { matches })).toEqual([
      { hidden: false, reason: "uploader" },
      { hidden: false, reason: "mine" },
      { hidden: false, reason: "allowRule", ruleId: "a" },
      { hidden: true, reason: "blockRule", ruleId: "b" },
    ]);
  });

  test("nicoru spare a comment from the model but not from a block rule", () => {
    const liked = { text: "消えろ", nicoru: 30 };
    const matches = { allow: {}, block: { 1: "b" } };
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
    const comments = [{ fork: "easy" }, { fork: "ai" }, { thread: "9" }, { fork: "new", text: "消えろ" }];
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

  test("symbols stay whatever the model makes of them", () => {
    expect(reasons([layer({}), layer({ text: "草", commands: ["ca"] })], { coverage: 10 })).toEqual([
      "art",
      "art",
    ]);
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
    const matches = { allow: {}, block: { 1: "b" } };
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
