import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { decide } from "./decide.ts";
import { NO_PAST } from "./past.ts";
import { makeComment, makeEvidence, makeScores, TEST_CONDITIONS } from "./testing.ts";

/** Decides the comments in batches of `size`, as a broadcast's are. */
function reasons(
  comments,
  scores,
  profile,
  { size = 1, broadcast = { past: NO_PAST }, matches, isInForce } = {},
) {
  const all = [];
  for (let start = 0; start < comments.length; start += size) {
    const before = comments.slice(Math.max(0, start - 10), start);
    const { rows, past } = decide(
      makeEvidence(comments.slice(start, start + size), { scores, before, matches }),
      {
        ...TEST_CONDITIONS,
        profile: { ...DEFAULT_PROFILE, ...profile },
        past: broadcast.past,
        isInForce,
      },
    );
    broadcast.past = past;
    all.push(...rows.map(({ verdict }) => verdict.reason));
  }
  return all;
}

/** Comments that are on topic to the given degrees. Equal degrees are copies of one text. */
function chat(degrees) {
  const comments = degrees.map((degree, i) => makeComment({ text: String(degree), vposMs: i * 100 }));
  return [comments, new Map(degrees.map((degree) => [String(degree), makeScores({ games: degree })]))];
}

const noise = (i) => ((i * 7919) % 1009) / 1009;
const SCORES = new Map([
  ["ひどい", makeScores({ toxic: 0.9, abuse: 0.9 })],
  ["ok", makeScores()],
]);

test("any 500 comments keep the slider's share to within 3 points, however the talk changes", () => {
  const moods = [noise, (i) => noise(i) / 100, () => 0.5, (i) => i / 4000, (i) => 1 - i / 4000];
  const spells = fc.array(fc.tuple(fc.constantFrom(...moods), fc.integer({ min: 200, max: 600 })), {
    minLength: 3,
    maxLength: 5,
  });
  const coverages = fc.integer({ min: 10, max: 100 });
  fc.assert(
    fc.property(spells, coverages, fc.integer({ min: 1, max: 80 }), (spells, coverage, size) => {
      const degrees = spells.flatMap(([mood, length]) => Array(length).fill(mood)).map((mood, i) => mood(i));
      const kept = [0];
      for (const reason of reasons(...chat(degrees), { coverage }, { size })) {
        kept.push(kept.at(-1) + Number(reason === "kept"));
      }
      const errors = kept.slice(500).map((sum, start) => Math.abs((sum - kept[start]) / 5 - coverage));
      expect(Math.max(...errors)).toBeLessThan(3);
    }),
    { numRuns: 30 },
  );
});

test("coverage mostly keeps the comments that it would keep on a video", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const degrees = Array.from({ length: 3000 }, random);
  const agreeing = reasons(...chat(degrees), { coverage: 50 }).filter(
    (reason, i) => (reason === "kept") === degrees[i] > 0.5,
  );
  expect(agreeing.length / degrees.length).toBeGreaterThan(0.88);
});

test("a moved slider applies from the next comment", () => {
  const broadcast = { past: NO_PAST };
  const degrees = Array.from({ length: 500 }, (_, i) => noise(i));
  const keptAt = (coverage) =>
    reasons(...chat(degrees), { coverage }, { broadcast }).filter((r) => r === "kept");
  expect(keptAt(10).length).toBeLessThan(65);
  expect(keptAt(100)).toHaveLength(500);
  expect(keptAt(90).length).toBeGreaterThan(435);
});

test("floods are thinned as on a video, wherever the batches are cut", () => {
  const copy = fc.record({ text: fc.constantFrom("草", "草ｗｗ", "888", "うぽつ"), vposMs: fc.nat(40_000) });
  fc.assert(
    fc.property(fc.array(copy, { size: "medium" }), fc.integer({ min: 1, max: 9 }), (copies, size) => {
      const comments = copies.toSorted((a, b) => a.vposMs - b.vposMs).map(makeComment);
      const scores = new Map(comments.map(({ text }) => [text, makeScores()]));
      const whole = reasons(comments, scores, { floodLimit: 2 }, { size: Infinity, broadcast: {} });
      expect(reasons(comments, scores, { floodLimit: 2 }, { size })).toEqual(whole);
    }),
  );
});

test.each([1, 5])("an offence counts only against later chats, in batches of %i", (size) => {
  const comments = ["ひどい", "ok", "ひどい", "ok"].map((text) => makeComment({ text, userId: "x" }));
  expect(reasons([...comments, makeComment({ text: "ok" })], SCORES, { offenderFrom: 2 }, { size })).toEqual([
    "abuse",
    "kept",
    "abuse",
    "offender",
    "kept",
  ]);
});

test("a rule that was undone no longer counts against a poster", () => {
  const chat = () => [makeComment({ text: "ok", userId: "x" })];
  const broadcast = { past: NO_PAST };
  const next = (options) => reasons(chat(), SCORES, { offenderFrom: 1 }, { broadcast, ...options })[0];
  expect(next({ matches: [{ block: "r" }] })).toBe("blockRule");
  expect(next({ isInForce: () => true })).toBe("offender");
  expect(next({ isInForce: () => false })).toBe("kept");
});

test("once a layer of art is hidden, so is the rest of its piece", () => {
  const layer = (text, vposMs) => makeComment({ text, vposMs, userId: "x", commands: ["ca"] });
  const layers = [layer("■", 0), layer("ひどい", 100), layer("■", 900), layer("■", 1800), layer("■", 5000)];
  expect(reasons(layers, SCORES, { coverage: 10 })).toEqual(["art", "abuse", "abuse", "abuse", "art"]);
});

test("stacked letters are stopped once they spell something", () => {
  const letters = [..."ひどい"].map((text, i) =>
    makeComment({ text, vposMs: i * 1000, userId: "x", commands: ["ue"] }),
  );
  expect(reasons(letters, SCORES, {})).toEqual(["unscored", "unscored", "abuse"]);
});

test("decide changes nothing that it is given", () => {
  const comment = fc.record({
    text: fc.constantFrom("ひどい", "ok", "■"),
    userId: fc.constantFrom("a", "b"),
    vposMs: fc.nat(3000),
    commands: fc.subarray(["ca"]),
  });
  const profile = { ...DEFAULT_PROFILE, coverage: 50, floodLimit: 2, offenderFrom: 3 };
  fc.assert(
    fc.property(fc.array(fc.array(comment.map(makeComment))), (batches) => {
      let past = NO_PAST;
      for (const comments of batches) {
        const given = [makeEvidence(comments, { scores: SCORES }), { ...TEST_CONDITIONS, profile, past }];
        const copy = structuredClone(given);
        ({ past } = decide(...given));
        expect(given).toEqual(copy);
      }
    }),
  );
});
