import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { examplesAtCutOff } from "./cut-off.ts";
import { decide } from "./decide.ts";
import { makeComment, makeEvidence, makeScores, TEST_CONDITIONS } from "./testing.ts";

/** Text "9" is the most on topic and "0" the least. */
function examples(coverage, kindsByText = {}) {
  const comments = [..."0918273645"].map((text) => makeComment({ text }));
  const scores = new Map(
    comments.map(({ text }) => [text, makeScores({ anime: text / 10, ...kindsByText[text] })]),
  );
  const profile = { ...DEFAULT_PROFILE, hiddenKinds: [], coverage };
  const { rows } = decide(makeEvidence(comments, { scores }), { ...TEST_CONDITIONS, profile });
  return examplesAtCutOff(rows, TEST_CONDITIONS.thresholds.strict);
}

test("the examples stand on either side of the cut-off", () => {
  expect(examples(60)).toEqual({ lastKept: ["4", "5", "6"], firstDropped: ["3", "2", "1"] });
  expect(examples(100)).toEqual({ lastKept: ["0", "1", "2"], firstDropped: [] });
});

test("toxic texts, innuendo and spoilers are passed over, even while the viewer shows them", () => {
  expect(examples(60, { 4: { abuse: 0.4 }, 3: { spoiler: 0.05 }, 2: { sexual: 0.9 } })).toEqual({
    lastKept: ["5", "6", "7"],
    firstDropped: ["1", "0"],
  });
  expect(examples(60, { 5: { innuendo: 0.05 } }).lastKept).toEqual(["4", "6", "7"]);
});
