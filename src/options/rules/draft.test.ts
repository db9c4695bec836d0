import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { RULE_TYPES, RuleSchema, SCOPE_TYPES } from "../../rules/rule.ts";
import { BLANK_DRAFT, toDraft, toRule } from "./draft.ts";

const read = (fields, edited?) => toRule({ ...BLANK_DRAFT, pattern: "a", ...fields }, edited);

test.each([
  [
    { type: "regex", pattern: "/a/b/gi" },
    { pattern: "a/b", flags: "i" },
  ],
  [{ type: "regex", pattern: "a/b" }, { pattern: "a/b" }],
  [{ type: "score", pattern: "ー１０００" }, { pattern: "-1000" }],
  [{ type: "user", pattern: " nvc:Ab " }, { pattern: "nvc:Ab" }],
  [{ type: "user", pattern: "https://www.nicovideo.jp/user/12/video?ref=x" }, { pattern: "12" }],
  [{ type: "word", pattern: " ネタ バレ　\n" }, { pattern: "ネタ バレ" }],
  [{ type: "text", pattern: "　∧∧\n(´∀｀)" }, { pattern: "　∧∧\n(´∀｀)" }],
])("reads %j", (fields, rule) => {
  expect(read(fields).rule).toMatchObject(rule);
});

test.each([
  ["video", "https://www.nicovideo.jp/watch/sm9?from=3", "sm9"],
  ["video", "ＳＭ９", "sm9"],
  ["series", "https://www.nicovideo.jp/user/2/series/10", "10"],
  ["uploader", "https://www.nicovideo.jp/user/2/video", "2"],
  ["uploader", "https://ch.nicovideo.jp/ch123", "ch123"],
  ["uploader", "台所の人", undefined],
  ["tag", " ", undefined],
  ["tag", "https://www.nicovideo.jp/tag/%E6%96%99%E7%90%86?sort=f", "料理"],
  ["tag", "dic.nicovideo.jp/a/料理", "料理"],
  ["tag", "Fate/Zero 100%", "Fate/Zero 100%"],
  ["tag", "https://www.nicovideo.jp/watch/sm9", undefined],
])("the %s in %s", (scopeType, scopeValue, value) => {
  expect(read({ scopeType, scopeValue })).toMatchObject(
    value ? { rule: { scope: { value } } } : { fault: { type: "badScope" } },
  );
});

test.each([
  ["word", "　", "empty"],
  ["regex", "(", "badRegex"],
  ["regex", "/a/y", "stickyFlag"],
  ["score", "0", "notNegative"],
  ["command", "big red", "severalCommands"],
  ["word", "one\ntwo", "severalLines"],
  ["user", "https://www.nicovideo.jp/watch/sm9", "badUser"],
])("refuses the %s %j", (type, pattern, fault) => {
  expect(read({ type, pattern }).fault.type).toBe(fault);
});

test.each(["https://ch.nicovideo.jp/kitchen/video", "ch.nicovideo.jp/2525"])(
  "%s holds no id",
  (scopeValue) => {
    expect(read({ scopeType: "uploader", scopeValue }).fault.type).toBe("namedChannel");
  },
);

test.each([" w", "a\r\nb"])("editing the rest of a rule leaves its pattern %j alone", (pattern) => {
  const rule = { id: "1", action: "block", type: "word", pattern };
  expect(read({ ...toDraft(rule), action: "allow" }, rule)).toEqual({ rule: { ...rule, action: "allow" } });
});

test("whatever the form accepts can be stored, and survives being edited unchanged", () => {
  const text = fc.string({ unit: fc.constantFrom(..."/-1gia(\\ ｓ") });
  const drafts = fc.record({
    type: fc.constantFrom(...RULE_TYPES),
    pattern: text,
    scopeType: fc.constantFrom("everywhere", ...SCOPE_TYPES),
    scopeValue: text,
  });
  fc.assert(
    fc.property(drafts, (fields) => {
      const { rule } = read(fields);
      fc.pre(rule !== undefined);
      expect(v.is(RuleSchema, rule)).toBe(true);
      expect(read(toDraft(rule))).toEqual({ rule: { ...rule, id: expect.any(String) } });
    }),
  );
});
