import fc from "fast-check";
import { expect, test } from "vitest";
import { anyLine, makeScene } from "../context/testing.ts";
import { draftsOf, surveyEarly } from "./in-context.ts";

const SURROUNDINGS = { video: { title: "うp主の料理" } };

test("a survey made early changes no draft, whether or not every comment has been read", async () => {
  const anyLines = fc.array(anyLine, { minLength: 200, maxLength: 220 });
  await fc.assert(
    fc.asyncProperty(anyLines, fc.option(fc.nat(199), { freq: 2 }), async (lines, unread) => {
      const { comments, rows } = makeScene(lines);
      const all = comments.map((comment, index) => ({
        comment,
        columns: index === unread ? undefined : rows[index],
      }));
      const survey = await surveyEarly(all, {});
      expect(survey).toBeDefined();
      expect(await draftsOf(all, SURROUNDINGS, survey)).toEqual(await draftsOf(all, SURROUNDINGS, undefined));
    }),
    { numRuns: 8 },
  );
});
