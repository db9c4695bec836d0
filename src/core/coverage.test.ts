import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { KINDS, TOPIC_GROUPS } from "./categories.ts";
import { decide } from "./decide.ts";
import { makeComment, makeEvidence, makeScores, TEST_CONDITIONS } from "./testing.ts";

const probability = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const TEXTS = Array.from({ length: 30 }, (_, i) => `text ${i}`);

const scoreMaps = fc
  .array(fc.record({ anime: probability, rude: probability, feud: probability, chatter: probability }), {
    minLength: TEXTS.length,
    maxLength: TEXTS.length,
  })
  .map((values) => new Map(values.map((value, i) => [TEXTS[i], makeScores(value)])));

const commentLists = fc.array(
  fc
    .record({
      text: fc.constantFrom(...TEXTS),
      vposMs: fc.nat(120_000),
      fork: fc.constantFrom("main", "main", "main", "easy", "owner"),
      isMine: fc.nat(20).map((n) => n === 0),
      commands: fc.nat(20).map((n) => (n === 0 ? ["ca"] : [])),
    })
    .map((fields) => makeComment(fields.commands.length > 0 ? { ...fields, text: "■■" } : fields)),
  { maxLength: 300, size: "max" },
);

const coverages = fc.integer({ min: 10, max: 100 });

function judge(comments, scores, profile, video?) {
  const conditions = { ...TEST_CONDITIONS, video, profile: profile && { ...DEFAULT_PROFILE, ...profile } };
  return decide(makeEvidence(comments, { scores }), conditions).rows.map(({ verdict }) => verdict);
}

test("coverage is exact within one comment", () => {
  fc.assert(
    fc.property(commentLists, scoreMaps, coverages, (comments, scores, coverage) => {
      const reasons = judge(comments, scores, { coverage }).map(({ reason }) => reason);
      const kept = reasons.filter((reason) => reason === "kept").length;
      const reached = kept + reasons.filter((reason) => reason === "coverage").length;
      expect(Math.abs(kept - (reached * coverage) / 100)).toBeLessThanOrEqual(1);
    }),
  );
});

test("raising coverage never hides a comment", () => {
  fc.assert(
    fc.property(
      commentLists,
      scoreMaps,
      coverages,
      coverages,
      fc.nat(2),
      (comments, scores, a, b, floodLimit) => {
        const low = judge(comments, scores, { coverage: Math.min(a, b), floodLimit });
        const high = judge(comments, scores, { coverage: Math.max(a, b), floodLimit });
        expect(high.filter(({ hidden }, i) => hidden && !low[i].hidden)).toEqual([]);
      },
    ),
  );
});

test("verdicts do not depend on the order of the reply", () => {
  fc.assert(
    fc.property(commentLists, scoreMaps, coverages, (comments, scores, coverage) => {
      expect(judge(comments.toReversed(), scores, { coverage }).reverse()).toEqual(
        judge(comments, scores, { coverage }),
      );
    }),
  );
});

test("uploader comments, own posts and art stay under any settings", () => {
  const profiles = fc.record({
    coverage: coverages,
    hiddenKinds: fc.subarray([...KINDS]),
    hiddenTopics: fc.subarray([...TOPIC_GROUPS]),
    hiddenSources: fc.subarray(["easy", "ai"]),
    strictness: fc.constantFrom("lenient", "normal", "strict"),
    floodLimit: fc.nat(3),
    offenderFrom: fc.nat(3),
  });
  fc.assert(
    fc.property(commentLists, scoreMaps, profiles, (comments, scores, profile) => {
      const verdicts = judge(comments, scores, profile);
      const lost = comments.filter(
        ({ fork, isMine, commands }, i) =>
          (fork === "owner" || isMine || commands.length > 0) && verdicts[i].hidden,
      );
      expect(lost).toEqual([]);
    }),
  );
});

test("with the filter off nothing is hidden", () => {
  fc.assert(
    fc.property(commentLists, scoreMaps, (comments, scores) => {
      const verdicts = judge(comments, scores, undefined);
      expect(verdicts).toEqual(comments.map(() => ({ hidden: false, reason: "filterOff" })));
    }),
  );
});

const spread = (count, text, fromMs, toMs) =>
  Array.from({ length: count }, (_, i) =>
    makeComment({ text: text(i), vposMs: fromMs + ((toMs - fromMs) * i) / count }),
  );

function onTopicScores(comments) {
  return new Map(
    comments.map(({ text }, i) => [text, makeScores({ anime: text === "草" ? 0.3 : (i % 97) / 100 })]),
  );
}

test("at 50 % a half-minute of nothing but reactions keeps a fifth of them", () => {
  const reactions = spread(60, () => "草", 300_000, 330_000);
  const comments = [...spread(600, (i) => `topic ${i}`, 0, 300_000), ...reactions];
  const scores = new Map(comments.map(({ text }) => [text, makeScores({ anime: text === "草" ? 0 : 0.9 })]));
  const kept = judge(comments, scores, { coverage: 50 })
    .slice(600)
    .filter(({ hidden }) => !hidden);
  expect(kept.length).toBeGreaterThanOrEqual(12);
});

test("a burst thins out over many slider steps", () => {
  const comments = [
    ...spread(40, () => "草", 10_000, 14_000),
    ...spread(400, (i) => `topic ${i}`, 0, 200_000),
  ];
  const scores = onTopicScores(comments);
  const keptAt = (coverage) =>
    judge(comments, scores, { coverage })
      .slice(0, 40)
      .filter(({ hidden }) => !hidden).length;
  const steps = new Set(Array.from({ length: 91 }, (_, i) => keptAt(10 + i)));
  expect(steps.size).toBeGreaterThan(10);
});

test("the ranking lowers feuds and raises the video's own genre", () => {
  const scores = new Map([
    ["feud", makeScores({ anime: 0.9, feud: 0.4 })],
    ["other genre", makeScores({ games: 0.8 })],
    ["own genre", makeScores({ anime: 0.7 })],
  ]);
  const comments = [...scores.keys()].map((text) => makeComment({ text }));
  const video = { id: "sm1", title: "", tags: [], topic: "anime" as const };
  const hiddenAt = (coverage) => judge(comments, scores, { coverage }, video).map(({ hidden }) => hidden);
  expect(hiddenAt(67)).toEqual([true, false, false]);
  expect(hiddenAt(33)).toEqual([true, true, false]);
});
