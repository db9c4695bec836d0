import fc from "fast-check";
import { expect, test } from "vitest";
import { makeComment, makeScores } from "../../core/testing.ts";
import { hide, show } from "../../core/verdict.ts";
import { RowTracker } from "./rows.ts";

const rowsOf = (messages) => [...messages].flatMap((message) => message.rows ?? []);

test("a row carries the score behind its reason", () => {
  const comments = ["a", "a", "a", "a"].map((text) => makeComment({ text }));
  const verdicts = [hide("spoiler"), show("kept"), hide("flood"), show("siteNg")];
  const scores = new Map([["a", makeScores({ spoiler: 0.6, anime: 0.9 })]]);
  const rows = rowsOf(new RowTracker().changes({ comments, verdicts, scores }));
  expect(rows.map(({ reason, score }) => [reason, score])).toEqual([
    ["spoiler", 0.6],
    ["anime", 0.9],
    ["flood", undefined],
  ]);
});

test("a growing list sends only its new rows", () => {
  const tracker = new RowTracker();
  const all = Array.from({ length: 2500 }, () => makeComment());
  const judge = (comments) => ({ comments, verdicts: comments.map(() => show("kept")), scores: new Map() });
  expect(rowsOf(tracker.changes(judge(all.slice(0, 2497))))).toHaveLength(2497);
  expect(rowsOf(tracker.changes(judge(all.slice(10))))).toHaveLength(3);
});

test("whatever changes, the messages leave the list equal to the feed", () => {
  const pool = Array.from({ length: 8 }, () => makeComment());
  const verdict = fc.constantFrom(hide("abuse"), hide("flood"), show("mine"), show("siteNg"));
  const state = fc.tuple(fc.shuffledSubarray(pool), fc.array(verdict, { minLength: 8, maxLength: 8 }));
  fc.assert(
    fc.property(fc.array(state), (states) => {
      const tracker = new RowTracker();
      const list = new Map();
      for (const [comments, verdicts] of states) {
        for (const { rows = [], removed = [] } of tracker.changes({
          comments,
          verdicts,
          scores: new Map(),
        })) {
          for (const row of rows) list.set(row.id, `${row.text} ${row.reason}`);
          for (const id of removed) list.delete(id);
        }
        const wanted = comments.map(({ text }, index) => `${text} ${verdicts[index].reason}`);
        expect([...list.values()].sort()).toEqual(wanted.filter((row) => !row.endsWith("siteNg")).sort());
      }
    }),
  );
});
