import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS, SOURCES, TOPIC_GROUPS } from "../../core/categories.ts";
import { hide, isDrawn, show } from "../../core/verdict.ts";
import { LOOKS, PEEK_COLOURS } from "../../messages/overlay.ts";
import { isPlain, looksOf } from "./looks.ts";

const verdicts = fc.array(
  fc.oneof(
    fc.constantFrom("siteNg", "uploader", "art", "kept").map(show),
    fc
      .constantFrom(...KINDS, ...SOURCES, ...TOPIC_GROUPS, "blockRule", "offender", "flood", "coverage")
      .map(hide),
  ),
);

test("without peeking, exactly the shown comments are drawn", () => {
  fc.assert(
    fc.property(verdicts, (list) => {
      const looks = looksOf(list, { peek: false, floodMarks: true });
      expect([...looks.looks].map((look) => LOOKS[look] === "shown")).toEqual(list.map(isDrawn));
      expect(isPlain(looks)).toBe(true);
    }),
  );
});

test("peeking colours all that we hide, and revives nothing that the site hides", () => {
  fc.assert(
    fc.property(verdicts, (list) => {
      const looks = [...looksOf(list, { peek: true, floodMarks: false }).looks].map((look) => LOOKS[look]);
      expect(looks.map((look) => look in PEEK_COLOURS)).toEqual(list.map(({ hidden }) => hidden));
      expect(looks.map((look) => look === "hidden")).toEqual(list.map(({ reason }) => reason === "siteNg"));
    }),
  );
});
