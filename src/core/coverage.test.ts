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

test("coverage takes from a crowded moment first, and leaves each quiet one a comment", () => {
  const crowd = spread(100, (i) => `topic ${i}`, 0, 5000);
  const quiet = spread(40, (i) => `reaction ${i}`, 5000, 105_000);
  const comments = [...crowd, ...quiet];
  const scores = new Map(comments.map(({ text }, i) => [text, makeScores({ anime: i < 100 ? 0.9 : 0 })]));
  const keptOfQuiet = (coverage) =>
    judge(comments, scores, { coverage })
      .slice(100)
      .filter(({ hidden }) => !hidden).length;
  expect(keptOfQuiet(50)).toBe(40);
  expect(keptOfQuiet(15)).toBe(20);
});

test("a chorus keeps some voices among talk on the topic, and one poster's flood does not", () => {
  const keptOf = (userIdOf) => {
    const chorus = Array.from({ length: 15 }, (_, i) =>
      makeComment({ text: "あ", vposMs: i, userId: userIdOf(i) }),
    );
    const comments = [...chorus, ...spread(15, (i) => `topic ${i}`, 0, 4000)];
    const scores = new Map(
      comments.map(({ text }) => [text, makeScores({ anime: text === "あ" ? 0 : 0.9 })]),
    );
    return judge(comments, scores, { coverage: 50 }).filter(({ hidden }, i) => i < 15 && !hidden).length;
  };
  expect([keptOf(String), keptOf(() => "one")]).toEqual([3, 0]);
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

test("liked comments go last; noise goes first, then another genre's topic, then reactions", () => {
  const scores = new Map([
    ["gripe", makeScores({ anime: 0.9, gripe: 0.4 })],
    ["other genre", makeScores({ trains: 0.9 })],
    ["reaction", makeScores()],
    ["own genre", makeScores({ anime: 0.7 })],
    ["liked", makeScores()],
  ]);
  const comments = [...scores.keys()].map((text) => makeComment({ text, nicoru: text === "liked" ? 3 : 0 }));
  const video = { id: "sm1", title: "", tags: [], topic: "anime" as const };
  for (const dropped of [1, 2, 3, 4]) {
    const verdicts = judge(comments, scores, { coverage: 100 - 20 * dropped }, video);
    expect(verdicts.map(({ hidden }) => hidden)).toEqual(comments.map((_, i) => i < dropped));
  }
});
