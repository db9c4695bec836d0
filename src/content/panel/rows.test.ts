import fc from "fast-check";
import { expect, test } from "vitest";
import { makeComment, makeScores } from "../../core/testing.ts";
import { hide, show } from "../../core/verdict.ts";
import { RowTracker } from "./rows.ts";

const rowsOf = (comments, verdicts, scores?) =>
  comments.map((comment, index) => ({
    comment,
    verdict: verdicts[index] ?? show("kept"),
    reading: { scores },
  }));
const sent = (tracker, rows) => [...tracker.changedRows(rows)].flat();

test("a row carries a grade only where its reason is a kind", () => {
  const verdicts = [hide("spoiler"), show("kept"), hide("flood"), hide("anime"), hide("coverage")];
  const rows = rowsOf(
    verdicts.map(() => makeComment()),
    verdicts,
    makeScores({ spoiler: 0.6, anime: 0.9 }),
  );
  expect(sent(new RowTracker(), rows).map(({ reason, grade }) => [reason, grade])).toEqual([
    ["spoiler", "clearly"],
    ["anime", undefined],
    ["flood", undefined],
    ["anime", undefined],
    ["coverage", undefined],
  ]);
});

test("a row is sent again when its score reaches another grade", () => {
  const tracker = new RowTracker();
  const comments = [makeComment()];
  const grades = [0.08, 0.24, 0.25, 0.59, 0.6, 1].map(
    (abuse) => sent(tracker, rowsOf(comments, [hide("abuse")], makeScores({ abuse })))[0]?.grade,
  );
  expect(grades).toEqual(["possibly", undefined, "likely", undefined, "clearly", undefined]);
});

test("a growing list sends only its new rows", () => {
  const tracker = new RowTracker();
  const all = rowsOf(
    Array.from({ length: 2500 }, () => makeComment()),
    [],
  );
  expect(sent(tracker, all.slice(0, 2497))).toHaveLength(2497);
  expect(sent(tracker, all.slice(10))).toHaveLength(3);
});

test("whatever changes, what is sent leaves the list equal to the feed", () => {
  const pool = Array.from({ length: 8 }, () => makeComment());
  const verdict = fc.constantFrom(hide("abuse"), hide("flood"), show("mine"));
  const state = fc.tuple(fc.shuffledSubarray(pool), fc.array(verdict, { minLength: 8, maxLength: 8 }));
  fc.assert(
    fc.property(fc.array(state), (states) => {
      const tracker = new RowTracker();
      const list = new Map();
      for (const [comments, verdicts] of states) {
        for (const row of sent(tracker, rowsOf(comments, verdicts)))
          list.set(row.id, `${row.text} ${row.reason}`);
        for (const id of tracker.removedIds) list.delete(id);
        const wanted = comments.map(({ text }, index) => `${text} ${verdicts[index].reason}`);
        expect([...list.values()].sort()).toEqual(wanted.sort());
      }
    }),
  );
});

test("a row is sent again when its sorts change, or when it may spoil", () => {
  const tracker = new RowTracker();
  const comments = [makeComment()];
  const after = (scores) => sent(tracker, rowsOf(comments, [], makeScores(scores)));
  expect(after({ voice: 1 })).toMatchObject([{ sorts: ["voice"], maySpoil: false }]);
  expect(after({ voice: 0.99 })).toEqual([]);
  expect(after({ voice: 1, question: 1 })).toMatchObject([{ sorts: ["voice", "question"] }]);
  expect(after({ voice: 1, question: 1, spoiler: 0.1 })).toMatchObject([{ maySpoil: true }]);
});

test("a part of a unit that was hidden as a spoiler may spoil, whatever its own score", () => {
  const verdicts = [hide("spoiler"), hide("spoilerPoster"), hide("abuse")];
  const rows = rowsOf([makeComment(), makeComment(), makeComment()], verdicts, makeScores());
  expect(sent(new RowTracker(), rows).map(({ maySpoil }) => maySpoil)).toEqual([true, true, false]);
});
