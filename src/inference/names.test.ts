import fc from "fast-check";
import { expect, test } from "vitest";
import { NAME_TYPES, spellingOf } from "../core/extras.ts";
import { decodeNames, TAGS_PER_TOKEN } from "./names.ts";
import { NODE_PLATFORM } from "./node-platform.ts";
import { loadTokenizer } from "./tokenizer.ts";

const { split, normalise } = await loadTokenizer(NODE_PLATFORM.read);

/** Decodes the output of a model that gives each normalised character the tag O, B or I that `tagsOf` says. */
function decode(text, tagsOf, type = "work") {
  const { tokens } = split(text);
  const tags = [...tagsOf(tokens.slice(1).join(""))];
  const table = new Float32Array(tokens.length * TAGS_PER_TOKEN);
  tokens.slice(1).forEach((token, index) => {
    [...token].forEach((_, slot) => {
      const at = (index + 1) * TAGS_PER_TOKEN + Math.min(slot, 7) * 7;
      table.fill(0, at, at + 7);
      table[at + "OBI".indexOf(tags.shift())] = 1;
      table[at + 3 + NAME_TYPES.indexOf(type)] = 1;
    });
  });
  return decodeNames(text, tokens, table, normalise);
}

const marking = (name) => (normalised) =>
  normalised
    .split(name)
    .map((rest) => "O".repeat([...rest].length))
    .join(`B${"I".repeat([...name].length - 1)}`);

test.each([
  ["a name inside a token", "ありがとうございます", "がとう", 2, 5],
  ["half-width kana", "これｶﾞﾝﾀﾞﾑだ", "ガンダム", 2, 8],
  ["capitals and full-width letters", "まるでＳＡＯだ", "sao", 3, 6],
  ["characters outside the BMP", "😀😀😀😀𠮷田だ", "𠮷田", 4, 6],
  ["a shortened run before it", "ｗｗｗｗｗルナだ", "ルナ", 5, 7],
  ["a shortened run at its end", "ルナーーーーだ", "ルナーー", 0, 6],
  ["a run that it only starts", "ルビーーーー", "ルビー", 0, 3],
  ["a link that spells the same", "https://example.com/fate fateだ", "fate", 25, 29],
  ["blanks and line breaks", "\u3000\n 次は\r\nルナだ", "ルナ", 7, 9],
  ["spaced-out letters", "ル ナ だ", "ルナ", 0, 3],
  ["a blank within it", "これは star wars だね", "star wars", 4, 13],
  ["marks after every letter", "ル゛ナ゛だ゛よ゛", "ルナ", 0, 4],
  ["invisible characters", "\ufeffル\u200bナだ", "ルナ", 1, 4],
  ["a character that normalises to several", "㍿ルナ", "ルナ", 1, 3],
])("offsets count code points of the original: %s", (_, text, name, start, end) => {
  expect(decode(text, marking(name))).toEqual([{ start, end, type: "work" }]);
});

test("neighbouring and repeated names stay apart", () => {
  const names = decode("ルナルナとルナ", marking("ルナ"), "character");
  expect(names.map(({ start, end, type }) => [start, end, type])).toEqual([
    [0, 2, "character"],
    [2, 4, "character"],
    [5, 7, "character"],
  ]);
});

test("a fragment with no beginning, or a blank alone, is no name", () => {
  expect(decode("あのルナ", () => "OOII")).toEqual([]);
  expect(decode("あのね ルナだ", () => "OOOBOOO")).toEqual([]);
});

const awkward = fc.string({
  unit: fc.constantFrom(..."あｱﾞガー草wＷ😀𠮷㍿… \n\u200b\u3099゛Σ", "http://a.b/w", "\ud800"),
  maxLength: 30,
});

test("a name is found again among any other characters", () => {
  fc.assert(
    fc.property(awkward, awkward, (before, after) => {
      const text = `${before.slice(0, 30)}、ルナ、${after}`;
      fc.pre(split(text).tokens.join("").includes("ルナ"));
      expect(decode(text, marking("ルナ")).map((name) => spellingOf(text, name))).toEqual(["ルナ"]);
    }),
  );
});

test("whatever the tags, spans are in order, apart, and inside the text", () => {
  const tags = fc.string({ unit: fc.constantFrom(..."OBI"), minLength: 200, maxLength: 200 });
  fc.assert(
    fc.property(awkward, tags, (text, drawn) => {
      let done = 0;
      for (const { start, end } of decode(text, () => drawn)) {
        expect(done <= start && start < end).toBe(true);
        done = end;
      }
      expect(done).toBeLessThanOrEqual([...text].length);
    }),
  );
});
