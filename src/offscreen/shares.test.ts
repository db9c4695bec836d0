import fc from "fast-check";
import { expect, test } from "vitest";
import { sharesOf } from "./shares.ts";

test("every text is in exactly one share, and no share is empty", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 80 })), fc.integer({ min: 1, max: 3 }), (texts, count) => {
      const shares = sharesOf(texts, "fast", count);
      expect(shares.flat().toSorted((a, b) => a - b)).toEqual([...texts.keys()]);
      expect(shares.length).toBeLessThanOrEqual(count);
      expect(shares).not.toContainEqual([]);
    }),
  );
});

test("one long text weighs as much as several short ones", () => {
  const texts = ["あ", "あ".repeat(13), "い", "う", "え"];
  expect(sharesOf(texts, "bert", 2)).toEqual([[0, 2, 3, 4], [1]]);
});
