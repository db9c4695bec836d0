import fc from "fast-check";
import { expect, test } from "vitest";
import { toTimeline } from "./scene.ts";
import { Groups, sumOthers } from "./sums.ts";
import { anyLine, makeScene, withoutPauses } from "./testing.ts";

const anyReach = fc.record({
  side: fc.constantFrom("before", "after", "both"),
  fadeMs: fc.constantFrom(500, 20_000, Infinity),
});

test("running sums equal the sums over every pair of lines", () => {
  fc.assert(
    fc.property(fc.array(anyLine), anyReach, fc.constantFrom(undefined, 0), (lines, reach, pastOnlyFrom) => {
      const timeline = toTimeline(makeScene(lines, { pastOnlyFrom }));
      const { comments, clockMs, seesAhead } = timeline;
      const groups = new Groups();
      for (const [line, { userId }] of comments.entries()) groups.add(line, userId);
      const values = Float32Array.from(comments.flatMap((_, line) => [1, line]));
      const sums = withoutPauses(sumOthers(timeline, groups, { values, width: 2 }, reach));

      for (const [line, { userId }] of comments.entries()) {
        const reaches = (other) =>
          other < line ? reach.side !== "after" : other > line && reach.side !== "before" && seesAhead;
        const weights = comments.map((comment, other) =>
          comment.userId === userId && reaches(other)
            ? Math.exp(-Math.abs(clockMs[other] - clockMs[line]) / reach.fadeMs)
            : 0,
        );
        expect(sums[2 * line]).toBeCloseTo(weights.reduce((sum, weight) => sum + weight));
        expect(sums[2 * line + 1]).toBeCloseTo(
          weights.reduce((sum, weight, other) => sum + weight * other, 0),
        );
      }
    }),
  );
});
