import fc from "fast-check";
import { expect, test } from "vitest";
import { addRules, putRule, removeRules, restoreRules, switchRule } from "./rule-edits.ts";

const rule = (id, pattern, more = {}) => ({ id, action: "block", type: "word", pattern, ...more });
const ids = (rules) => rules.map(({ id }) => id);

test("a duplicate is not added, and undoing leaves the original", () => {
  const old = [rule("old", "ネタバレ")];
  const added = [
    rule("duplicate", "ﾈﾀﾊﾞﾚ"),
    rule("allow", "ネタバレ", { action: "allow" }),
    rule("scoped", "ネタバレ", { scope: { type: "genre", value: "anime" } }),
    rule("off", "A", { type: "user", disabled: "byViewer" }),
    rule("upper", "A", { type: "user" }),
    rule("lower", "a", { type: "user" }),
  ];
  expect(ids(addRules(old, added))).toEqual(["old", "allow", "scoped", "upper", "lower"]);
  expect(removeRules(addRules(old, added), added)).toEqual(old);
});

test("an active rule takes the place of a duplicate that is switched off, and not the reverse", () => {
  const off = { disabled: "byViewer" };
  const old = [rule("a", "a", off), rule("b", "b"), rule("c", "c", off)];
  const added = [rule("A", "A"), rule("again", "a"), rule("B", "B", off), rule("C", "C", off)];
  expect(addRules(old, added)).toEqual([old[1], old[2], added[0]]);
});

test("undoing a deletion restores the order and keeps what was added meanwhile", () => {
  const before = [..."abcdefgh"].map((id) => rule(id, id));
  fc.assert(
    fc.property(fc.subarray(before), (removed) => {
      const now = [...removeRules(before, removed), rule("new", "new")];
      expect(ids(restoreRules(now, removed, before))).toEqual([...ids(before), "new"]);
    }),
  );
});

test("an edit survives the rule's deletion elsewhere, and switching on clears any reason", () => {
  expect(putRule([], rule("1", "a"))).toEqual([rule("1", "a")]);
  expect(switchRule([rule("1", "a", { disabled: "tooSlow" })], "1", true)).toStrictEqual([rule("1", "a")]);
});
