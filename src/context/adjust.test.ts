import fc from "fast-check";
import { describe, expect, test } from "vitest";
import config from "../../models/komefurui/config.json" with { type: "json" };
import fitted from "../../models/komefurui/context.json" with { type: "json" };
import { KINDS } from "../core/categories.ts";
import { COLUMNS } from "../core/scores.ts";
import { shiftsOf } from "./network.ts";
import { adjust, anyLine, anyText, makeRow, makeScene } from "./testing.ts";

const { lenient, normal, strict } = config.komefurui.thresholds;
const anyLines = fc.array(anyLine, { maxLength: 40, size: "max" });

function scoreOf(kind, lines, at, rest = {}) {
  return adjust(makeScene(lines, rest))[at][COLUMNS.indexOf(kind)];
}

function crowd(count, line) {
  return Array.from({ length: count }, () => line);
}

describe("the fitted stage", () => {
  test("computes what the trainer computed", () => {
    const { features, shifts } = fitted.example;
    expect(shiftsOf(fitted, features)).toEqual(shifts.map((shift) => expect.closeTo(shift, 2)));
  });

  test("refuses rows without their clues", () => {
    const row = makeRow({ feud: 0.5 }).slice(0, 52);
    expect(() => adjust(makeScene([{ row }]))).toThrow("other rows");
  });

  const doubtful = { text: "←それはお前だろ", row: makeRow({ feud: 0.2, reply: 0.9 }) };
  const [calm, angry] = [{ row: makeRow() }, { row: makeRow({ feud: 0.9, abuse: 0.3, reply: 0.9 }) }];

  test("takes a retort for a feud more readily in a quarrel", () => {
    const among = (other) => scoreOf("feud", [...crowd(9, other), doubtful, ...crowd(9, other)], 9);
    expect(among(angry)).toBeGreaterThan(2 * among(calm));
  });

  test("and from a poster who quarrels elsewhere", () => {
    const by = (userId) =>
      scoreOf("feud", [{ ...doubtful, userId }, ...crowd(200, calm), ...crowd(3, { ...angry, userId })], 0);
    expect(by("a")).toBeGreaterThan(by(""));
  });
});

describe("on any comments", () => {
  test("gives each a row of probabilities, the same every time, and changes nothing", () => {
    fc.assert(
      fc.property(anyLines, anyText, (lines, title) => {
        const scene = makeScene(lines, { title });
        const before = structuredClone(scene);
        const rows = adjust(scene);
        expect(rows.map((row) => row.length)).toEqual(lines.map(() => COLUMNS.length));
        expect(rows.every((row) => row.every((score) => score >= 0 && score <= 1))).toBe(true);
        expect(rows.map((row) => row.slice(18))).toEqual(scene.rows.map((row) => row.slice(18, 52)));
        expect(adjust(scene)).toEqual(rows);
        expect(scene).toEqual(before);
      }),
    );
  });

  test("goes by a video's times, not by the order of its comments", () => {
    fc.assert(
      fc.property(anyLines, (given) => {
        const lines = given.map((line, at) => ({ ...line, vposMs: at * 700 }));
        expect(adjust(makeScene(lines.toReversed())).toReversed()).toEqual(adjust(makeScene(lines)));
      }),
    );
  });

  test("judges a broadcast's chats from the past alone, however they are batched", () => {
    fc.assert(
      fc.property(anyLines, anyLines, anyLines, (old, fresh, later) => {
        const batch = adjust(makeScene([...old, ...fresh], { pastOnlyFrom: old.length }));
        const all = adjust(makeScene([...old, ...fresh, ...later], { pastOnlyFrom: 0 }));
        expect(batch).toEqual(all.slice(old.length, old.length + fresh.length));
      }),
    );
  });

  test("treats unknown posters as different people", () => {
    fc.assert(
      fc.property(anyLines, (lines) => {
        const by = (poster) => adjust(makeScene(lines.map((line, at) => ({ ...line, userId: poster(at) }))));
        expect(by(() => "")).toEqual(by((at) => `user ${at}`));
      }),
    );
  });

  test.each(["abuse", "rude", "sexual"])("keeps plain %s flagged, even when lenient", (kind) => {
    fc.assert(
      fc.property(anyLines, anyLine, anyText, (others, line, title) => {
        const lines = [...others, { ...line, row: makeRow({ [kind]: 0.95 }) }, ...others];
        expect(scoreOf(kind, lines, others.length, { title })).toBeGreaterThanOrEqual(lenient[kind]);
      }),
    );
  });

  test("never makes abuse of a civil remark", () => {
    fc.assert(
      fc.property(anyLines, anyLine, (others, line) => {
        const lines = [...others, { ...line, row: makeRow({ abuse: 0.003, soapbox: 0.9 }) }, ...others];
        expect(scoreOf("abuse", lines, others.length)).toBeLessThan(normal.abuse);
      }),
    );
  });

  test("never flags a plain reaction, even when strict", () => {
    fc.assert(
      fc.property(anyLines, anyLine, (others, line) => {
        const row = makeRow(Object.fromEntries(KINDS.map((kind) => [kind, 0.0015])));
        const scores = adjust(makeScene([...others, { ...line, row }, ...others]))[others.length];
        expect(COLUMNS.filter((kind, at) => scores[at] >= strict[kind])).toEqual([]);
      }),
    );
  });
});

// Comparing every pair would outlast the test by far.
test("adjusts 100,000 copies by one poster at one instant", () => {
  const line = { vposMs: 0, userId: "a", text: "うp主死ね", row: makeRow({ abuse: 0.99 }) };
  const rows = adjust(makeScene(crowd(100_000, line)));
  expect(rows.filter((row) => row[COLUMNS.indexOf("abuse")] >= lenient.abuse)).toHaveLength(100_000);
});
