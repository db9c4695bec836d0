import { expect, test } from "vitest";
import { countOutlooks, findSkew } from "./outlooks.ts";

/** Takes [hidden, total] by value. */
function skewOf(counts) {
  const opinions = Object.entries(counts).flatMap(([value, [hidden, total]]) =>
    Array.from({ length: total }, (_, index) => ({ value, hidden: index < hidden })),
  );
  return findSkew(countOutlooks(opinions));
}

test("it names the value that is hidden far more than the others", () => {
  expect(skewOf({ power: [9, 12], welfare: [2, 10], effectiveness: [3, 10] })).toEqual({
    value: "power",
    hidden: 0.75,
    othersHidden: 0.25,
  });
});

test.each([
  ["nothing is hidden", { power: [0, 20], welfare: [0, 20] }],
  ["everything is hidden", { power: [20, 20], welfare: [20, 20] }],
  ["there are too few opinions", { power: [9, 9], welfare: [0, 10] }],
  ["the value has too few", { power: [4, 4], welfare: [0, 40] }],
  ["the gap could be chance", { power: [4, 6], welfare: [5, 15] }],
  ["the gap is sure but small", { power: [400, 1000], welfare: [200, 1000] }],
  ["only the remainder is hidden", { other: [20, 20], welfare: [0, 20] }],
])("it is silent when %s", (_, counts) => {
  expect(skewOf(counts)).toBeUndefined();
});
