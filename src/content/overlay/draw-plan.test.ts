import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS, SOURCES, TOPIC_GROUPS } from "../../core/categories.ts";
import { makeScores } from "../../core/testing.ts";
import { hide, show } from "../../core/verdict.ts";
import { PEEK_COLOURS, STYLES } from "../../messages/overlay.ts";
import { isPlain, planOf } from "./draw-plan.ts";

const verdict = fc.oneof(
  fc.constantFrom("uploader", "art", "kept").map(show),
  fc
    .constantFrom(...KINDS, ...SOURCES, ...TOPIC_GROUPS, "blockRule", "offender", "flood", "coverage")
    .map(hide),
);
const comments = fc.array(fc.record({ verdict, isHiddenBySite: fc.boolean() }));

function plan(rows, options) {
  const made = planOf({ rows, hiddenBySite: rows.map(({ isHiddenBySite }) => isHiddenBySite) }, options);
  return { made, styles: [...made.styles].map((style) => STYLES[style]) };
}

test("without peeking, exactly the shown comments are drawn", () => {
  fc.assert(
    fc.property(comments, (rows) => {
      const { made, styles } = plan(rows, { peek: false, floodMarks: true });
      expect(styles.map((style) => style === "shown")).toEqual(
        rows.map((row) => !row.verdict.hidden && !row.isHiddenBySite),
      );
      expect(isPlain(made)).toBe(true);
    }),
  );
});

test("peeking colours all that we hide, and revives nothing that the site hides", () => {
  fc.assert(
    fc.property(comments, (rows) => {
      const { styles } = plan(rows, { peek: true, floodMarks: false });
      expect(styles.map((style) => style in PEEK_COLOURS)).toEqual(
        rows.map((row) => row.verdict.hidden && !row.isHiddenBySite),
      );
      expect(styles.map((style) => style === "hidden")).toEqual(rows.map((row) => row.isHiddenBySite));
    }),
  );
});

test("the milder kinds do not share the toxic ones' colour", () => {
  const rows = KINDS.map((kind) => ({ verdict: hide(kind) }));
  const { styles } = plan(rows, { peek: true, floodMarks: false });
  const kindsIn = (style) => KINDS.filter((_, index) => styles[index] === style);
  expect(kindsIn("toxic")).toEqual(["abuse", "rude", "sexual"]);
  expect(kindsIn("noise")).toEqual(["innuendo", "feud", "gripe", "soapbox", "opinion", "chatter"]);
});

test("on a first watch, peeking draws nothing that may spoil, whatever hid it", () => {
  const row = (reason, spoiler) => ({ verdict: hide(reason), reading: { scores: makeScores({ spoiler }) } });
  const rows = [row("spoiler", 0), row("spoilerPoster", 0), row("blockRule", 0.1), row("blockRule", 0)];
  expect(plan(rows, { peek: true, firstWatch: true }).styles).toEqual(["hidden", "hidden", "hidden", "rule"]);
});
