import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { spellPattern } from "../rules/notation.ts";
import { patternFault, RuleSchema } from "../rules/rule.ts";
import { BackupError } from "../settings/backup.ts";
import backup from "../settings/fixtures/backup-v1.json?raw";
import { ImportError, MAX_ENTRIES } from "./errors.ts";
import jsonLines from "./fixtures/comment-filter2.jsonl?raw";
import futatsume from "./fixtures/FutatsumeWatch.config.json?raw";
import mico from "./fixtures/mico.txt?raw";
import micoBackup from "./fixtures/mico-backup.json?raw";
import words from "./fixtures/words.txt?raw";
import zenza from "./fixtures/ZenzaWatch.config.json?raw";
import { readImport } from "./read-import.ts";
import { convertSiteList } from "./site-list.ts";

const FILES = { mico, micoBackup, jsonLines, zenza, futatsume, words, backup };

function outline({ source, conversion, backup }) {
  if (backup) return backup;
  const remark = ({ reason, text }) => `${reason} ${text}`;
  return {
    source,
    rules: conversion.rules.map((rule) =>
      [rule.type, spellPattern(rule), rule.scope?.type, rule.scope?.value, rule.disabled]
        .filter(Boolean)
        .join(" "),
    ),
    skipped: conversion.skipped.map(remark),
    altered: conversion.altered.map(remark),
  };
}

test("mico's text", () => {
  expect(outline(readImport(mico))).toEqual({
    source: "mico",
    rules: [
      "word 宣伝乙",
      "regex /^(?:w|ｗ){20,}$/i",
      "word 荒らし文句",
      "word 後ろ後ろ tag ホラー",
      "word 後ろ後ろ tag 実況",
      "user nvc:abcDEF123",
      "command big",
    ],
    skipped: [
      "badRegex /(閉じ忘れ/",
      "nestedScopes 二重の条件",
      "exclusion 歌詞職人",
      "regexNotOnText /^nvc:x/",
      "styleOnly red",
      "notAboutComments 釣り動画",
    ],
    altered: ["posterNotBlocked 荒らし文句"],
  });
  expect(readImport(mico).conversion.skipped[0]).toMatchObject({
    line: 6,
    detail: expect.stringContaining("Unterminated group"),
  });
});

test("mico's one-rule shorthands, edge spaces and unknown directives", () => {
  expect(
    outline(readImport("@comment-body\n@v SM9\na\nb \n@someday\nc\n@end\n@comment-body\nd")),
  ).toMatchObject({
    rules: ["word a video sm9", "word b ", "word c", "word d"],
    skipped: ["unknownDirective @someday"],
    altered: ["edgeSpace b "],
  });
});

test.each([" ", "　", "\t", " 　"])("mico splits a directive at %j", (space) => {
  const text = `@comment-body${space}\n@include-tags${space}ホラー${space}実況\na\n@end\n@v${space}sm9\nb`;
  expect(outline(readImport(text))).toMatchObject({
    rules: ["word a tag ホラー", "word a tag 実況", "word b video sm9"],
    skipped: [],
  });
});

test.each([
  ["@include-tags", "noArguments"],
  ["@exclude-tags　", "noArguments"],
  ["@ピザ", "unknownDirective"],
  ["@strict ly", "unknownDirective"],
])("mico's stray line %j opens no block, and costs only itself", (line, reason) => {
  expect(outline(readImport(`@comment-body\n${line}\na\n@end\n@comment-user-id\nb`))).toMatchObject({
    rules: ["word a", "user b"],
    skipped: [`${reason} ${line}`],
    altered: [],
  });
});

test("an older mico's list of words keeps its limits", () => {
  expect(outline(readImport("a\n@include-tags t\nb\n@end")).rules).toEqual(["word a", "word b tag t"]);
});

test("mico's backup", () => {
  expect(outline(readImport(micoBackup))).toEqual({
    source: "mico",
    rules: [
      "word 宣伝乙",
      "word 犯人は series 10",
      "user nvc:auto1",
      "user nvc:auto2 video sm100",
      "score -3000",
    ],
    skipped: ["notAboutComments sm666", "setting enableEasyCommentFilter"],
    altered: [],
  });
});

test("comment-filter2, as lines, as a collection and as a bare list", () => {
  const expected = {
    source: "comment-filter2",
    rules: [
      "regex /宣伝.*乙/i",
      "regex /後ろ後ろ/ video sm9",
      "regex /後ろ後ろ/ video sm100",
      "user nvc:abcDEF123 byViewer",
    ],
    skipped: ["rewrites /草/gi", "nicoruCondition /下手/gi"],
    altered: ["stickyDropped /後ろ後ろ/gy"],
  };
  expect(outline(readImport(jsonLines))).toEqual({
    ...expected,
    skipped: [...expected.skipped, 'unreadable {"pattern":"途中で切れ'],
  });
  const lines = jsonLines.split("\n").slice(1, 6);
  expect(outline(readImport(`{"version":"3.0","settings":{},"rules":[${lines}]}`))).toEqual(expected);
  expect(outline(readImport(`[${lines}]`))).toEqual(expected);
  expect(outline(readImport(lines[0])).rules).toEqual([expected.rules[0]]);
});

test.each(['{"pattern":"途中で切れ', '{"version":"3.0"}', "私のルール", "[1]"])(
  "comment-filter2's first line %j costs only itself",
  (line) => {
    const clean = outline(readImport(jsonLines));
    expect(outline(readImport(`${line}\n${jsonLines}`))).toEqual({
      ...clean,
      skipped: [`unreadable ${line}`, ...clean.skipped],
    });
  },
);

test("FutatsumeWatch", () => {
  expect(outline(readImport(futatsume))).toEqual({
    source: "FutatsumeWatch",
    rules: ["user nvc:abcDEF123", "regex /宣伝乙/i", "regex /https?:\\/\\//i", "regex /^w{20,}$/"],
    skipped: ["badRegex /(閉じ忘れ/i", "unreadable 斜線なし"],
    altered: [],
  });
});

test("a plain list imports as it is, whichever word comes first or alone", () => {
  const all = words.trim().split("\n");
  fc.assert(
    fc.property(fc.shuffledSubarray(all, { minLength: 1 }), (some) => {
      expect(outline(readImport(some.join("\n")))).toMatchObject({
        source: "words",
        rules: some.map((word) => `word ${word}`),
        skipped: [],
      });
    }),
  );
  expect(outline(readImport(" a　\nb\tnote\n/c/i"))).toMatchObject({
    rules: ["word a", "word /c/i"],
    skipped: ["severalColumns b\tnote"],
    altered: ["notARegex /c/i"],
  });
});

test("ZenzaWatch", () => {
  expect(outline(readImport(zenza))).toEqual({
    source: "ZenzaWatch",
    rules: [
      "word 宣伝乙",
      "word a.b",
      "user nvc:abcDEF123",
      "user 12345",
      "command big",
      "regex /^[0-9]{8,}$/i",
      "score -5000",
    ],
    skipped: ["commandSequence ue red", "setting removeNgMatchedUser"],
    altered: ["wholeCommand big"],
  });
  expect(outline(readImport('{"sharedNgLevel":"mid"}')).skipped).toEqual(['unreadable sharedNgLevel: "mid"']);
  expect(outline(readImport('{"wordFilter":"a","enableFilter":false}')).rules).toEqual(["word a byViewer"]);
});

test("the site's own list", () => {
  const items = ["word", "id", "command"].map((type) => ({ type, source: "red" }));
  items.push({ type: "command", source: "big red" });
  expect(outline({ conversion: convertSiteList(items) })).toMatchObject({
    rules: ["word red", "user red", "command red"],
    skipped: ["commandSequence big red"],
  });
});

test.each([
  ["emptyFile", "\uFEFF\r\n"],
  ["brokenJson", zenza.slice(0, 50)],
  ["brokenJson", `// a note\n${zenza}`],
  ["brokenJson", '["a", "b'],
  ["brokenJson", "{"],
  ["unknownFormat", '<?xml version="1.0"?>\n<packet></packet>'],
  ["unknownFormat", '{"settings":{"theme":"dark"}}'],
  ["newer", backup.replace('"version": 1', '"version": 99')],
  ["tooMany", `@comment-body\n@include-tags ${"t ".repeat(MAX_ENTRIES + 1)}\nword`],
])("refuses a file: %s (%#)", (reason, text) => {
  expect(() => readImport(text)).toThrow(expect.objectContaining({ reason }));
});

function expectSoundOrRefused(text) {
  let read: ReturnType<typeof readImport>;
  try {
    read = readImport(text);
  } catch (error) {
    if (error instanceof ImportError || error instanceof BackupError) return;
    throw error;
  }
  for (const rule of (read.conversion ?? read.backup).rules) expect(v.is(RuleSchema, rule)).toBe(true);
  expect(read.conversion?.rules.find(patternFault)).toBeUndefined();
}

describe.each(Object.entries(FILES))("%s", (_, text) => {
  test("CRLF and blank lines change nothing", () => {
    const saved = `\r\n${text.replaceAll("\n", "\r\n \r\n")}`;
    expect(outline(readImport(saved))).toEqual(outline(readImport(text)));
  });

  test("any damage gives sound rules or a named refusal", () => {
    const lines = text.split("\n");
    const patch = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\n", "\n@end\n", "/", ...lines));
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(20), patch, (at, length, inserted) =>
        expectSoundOrRefused(text.slice(0, at) + inserted + text.slice(at + length)),
      ),
    );
  });
});

test("so does any value in any place of a JSON format", () => {
  const files = [micoBackup, zenza, futatsume, backup, `[${jsonLines.split("\n").slice(1, 6)}]`];
  fc.assert(
    fc.property(fc.constantFrom(...files), fc.nat(80), fc.jsonValue(), (text, place, value) => {
      let visited = 0;
      expectSoundOrRefused(JSON.stringify(JSON.parse(text, (_, old) => (visited++ === place ? value : old))));
    }),
    { numRuns: 500 },
  );
});
