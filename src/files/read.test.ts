import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_COMMENTS } from "../niconico/limits.ts";
import { parseCommentFile } from "./read.ts";

const escapeXml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const chat = (text, no) =>
  `<chat no="${no}" vpos="150" mail="184 red" user_id="u>">${escapeXml(text)}</chat>`;
const entry = (body, no) => ({ no, vposMs: 1500, body, commands: ["184", "red"], userId: "u>" });

/** Each writes a file of [text, number] pairs, so the file without a comment can be written independently. */
const WRITERS = {
  reply: (rows, indent) =>
    JSON.stringify(
      {
        meta: {},
        data: {
          threads: [{ fork: "main", comments: rows.map((row) => entry(...row)) }],
          other: [{ body: "x" }],
        },
      },
      null,
      indent,
    ),
  "yt-dlp": (rows, indent) =>
    JSON.stringify(
      rows.map((row) => entry(...row)),
      null,
      indent,
    ),
  "legacy JSON": (rows, indent) =>
    JSON.stringify(
      [
        { thread: {} },
        ...rows.map(([content, no]) => ({
          chat: { no, vpos: 150, mail: "184 red", user_id: "u>", content },
        })),
      ],
      null,
      indent,
    ),
  "legacy XML": (rows) =>
    `<?xml version="1.0"?><packet><thread/>${rows.map((row) => chat(...row)).join("")}<chat deleted="1"/></packet>`,
  NCV: (rows) =>
    `\uFEFF<NiconamaComment>\r\n\t<Logs>${rows.map((row) => `\r\n\t\t${chat(...row)}`).join("")}\r\n\t</Logs>\r\n</NiconamaComment>`,
};

const texts = fc
  .array(fc.constantFrom("草", "😀", ",", "]", "}", '"', "<", "&", " ", "\n", "\\", "\u0008", "</chat>"), {
    minLength: 1,
  })
  .map((parts) => parts.join(""));

test.each(Object.keys(WRITERS))("%s: comments read back, and cutting leaves the rest as it was", (format) => {
  fc.assert(
    fc.property(fc.array(fc.tuple(texts, fc.boolean())), fc.constantFrom(0, 2, "\t"), (marked, indent) => {
      const rows = marked.map(([text], no) => [text, no]);
      const file = parseCommentFile(WRITERS[format](rows, indent));
      expect(file.comments).toMatchObject(
        rows.map(([text, no]) => ({
          text,
          no,
          fork: "main",
          vposMs: 1500,
          commands: ["184", "red"],
          userId: "u>",
        })),
      );
      const cut = file.without(marked.flatMap(([, isCut], index) => (isCut ? [index] : [])));
      // An emptied list keeps the line break before its bracket.
      expect(cut.replace(/\[\n\s*\]/, "[]")).toBe(
        WRITERS[format](
          rows.filter((_, index) => !marked[index][1]),
          indent,
        ),
      );
    }),
  );
});

test.each(Object.keys(WRITERS))("%s: a file cut anywhere is refused as cut short", (format) => {
  const whole = WRITERS[format](
    [
      ["草", 1],
      ["うぽつ", 2],
    ],
    2,
  );
  for (let length = 2; length < whole.length; length++) {
    expect(() => parseCommentFile(whole.slice(0, length)), whole.slice(0, length)).toThrow(/cut short/);
  }
});

test("numbers too large for JavaScript survive, and a BOM changes nothing", () => {
  const source = '[{"id":1500000000000000001,"vposMs":1.0,"body":"\\u8349"},{"vposMs":0,"body":"a"}]';
  expect(parseCommentFile(`\uFEFF${source}`).without([1])).toBe(
    '[{"id":1500000000000000001,"vposMs":1.0,"body":"\\u8349"}]',
  );
});

test("uploader and broadcaster comments are recognised", () => {
  const forks = (source) => parseCommentFile(source).comments.map(({ fork }) => fork);
  expect(
    forks(
      '<packet><chat fork="1">a</chat><chat fork="2">a</chat><chat premium="3">a</chat><chat premium="1">a</chat></packet>',
    ),
  ).toEqual(["owner", "easy", "owner", "main"]);
  expect(forks('[{"vposMs":0,"body":"＠置換 a b"},{"vposMs":0,"body":"@1分"}]')).toEqual(["owner", "main"]);
});

test.each([
  [" \n", /empty/],
  ["no,vpos\n1,2", /neither JSON nor XML/],
  ["<html><body></body></html>", /root element is <html>/],
  ["<packet><chat>a<chat>b</chat></packet>", /inside a <chat>/],
  ["<packet><chat>a</packet>", /not closed/],
  ['{"name":"package"}', /not a comment file/],
  ["[1,]", /not valid JSON/],
  ["[1,2]", /not a comment file/],
  ['{"meta":{"status":400}}', /error reply/],
  ['{"a":1,\n"b" 2, "c":3}', /line 2/],
  ["[".repeat(100_000), /too deeply/],
])("a foreign or broken file names its cause (%#)", (source, cause) => {
  expect(() => parseCommentFile(source)).toThrow(cause);
});

test("a file past the limit is refused", () => {
  expect(() => parseCommentFile(`<packet>${"<chat>a</chat>".repeat(MAX_COMMENTS + 1)}</packet>`)).toThrow(
    /too large/,
  );
  expect(() => parseCommentFile(`[${'{"vposMs":0,"body":"a"},'.repeat(MAX_COMMENTS)}{"body":"a"}]`)).toThrow(
    /too large/,
  );
});
