import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_COMMENTS } from "../niconico/limits.ts";
import { parseCommentFile, readCommentFile } from "./read.ts";

const escapeXml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const chat = (text, no) =>
  `<chat no="${no}" vpos="150" mail="184 red" user_id="u>">${escapeXml(text)}</chat>`;
const entry = (body, no) => ({ no, vposMs: 1500, body, commands: ["184", "red"], userId: "u>" });
const fields = (content, no) => ({ no, vpos: 150, mail: "184 red", user_id: "u>", content });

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
          chat: fields(content, no),
        })),
      ],
      null,
      indent,
    ),
  "a wrapper that no tool uses": (rows, indent) =>
    JSON.stringify(
      { 7: { pages: [[], rows.map((row) => ({ got: { it: entry(...row) } }))] }, threads: [] },
      null,
      indent,
    ),
  "JSON Lines": (rows) =>
    [{ thread: {} }, ...rows.map((row) => ({ chat: fields(...row) }))]
      .map((line) => `${JSON.stringify(line)}\r\n`)
      .join(""),
  "chats without a root": (rows) =>
    `\uFEFF${rows.map((row) => `${chat(...row)}\n`).join("")}<chat deleted="1"/>\n`,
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
      expect(cut.replace(/\[\n\s*\]/g, "[]")).toBe(
        WRITERS[format](
          rows.filter((_, index) => !marked[index][1]),
          indent,
        ),
      );
    }),
    { seed: 15 },
  );
});

const AFTER_A_CHAT = /(<\/chat>|<\/Logs>|deleted="1"\/>)\s*$/;
/** Where a recorder that is stopped leaves its log. */
const BETWEEN_ENTRIES = {
  "JSON Lines": /}}\s*$/,
  "chats without a root": AFTER_A_CHAT,
  "legacy XML": AFTER_A_CHAT,
  NCV: AFTER_A_CHAT,
};

test.each(Object.keys(WRITERS))("%s: a file cut anywhere but between entries is refused", (format) => {
  const whole = WRITERS[format](
    [
      ["草", 1],
      ["うぽつ", 2],
    ],
    2,
  );
  for (let length = 2; length < whole.length; length++) {
    const cut = whole.slice(0, length);
    if (BETWEEN_ENTRIES[format]?.test(cut))
      expect(parseCommentFile(cut).comments).toHaveLength(cut.match(/vpos/g)?.length ?? 0);
    else expect(() => parseCommentFile(cut), cut).toThrow(/cut short/);
  }
});

test.each(["\n", "\r\n", "\r"])("JSON Lines may end in %j", (lineEnd) => {
  const [first, second] = ["a", "b"].map((text) => JSON.stringify(fields(text, 1)) + lineEnd);
  expect(parseCommentFile(first + second).without([0])).toBe(second);
});

test("numbers too large for JavaScript survive, and a BOM changes nothing", () => {
  const source = '[{"id":1500000000000000001,"vposMs":1.0,"body":"\\u8349"},{"vposMs":0,"body":"a"}]';
  expect(parseCommentFile(`\uFEFF${source}`).without([1])).toBe(
    '[{"id":1500000000000000001,"vposMs":1.0,"body":"\\u8349"}]',
  );
});

const forks = (source) => parseCommentFile(source).comments.map(({ fork }) => fork);

test.each([
  ['fork="1" user_id="u"', "owner"],
  ['fork="Owner" user_id="u"', "owner"],
  ['owner="1" user_id="u"', "owner"],
  ['premium="3" user_id="u"', "owner"],
  ['fork="2"', "easy"],
  ['fork="easy"', "easy"],
  ['premium="1" user_id="u"', "main"],
  ['owner="0"', "main"],
  ['vpos="0"', "owner"],
])("beside a chat that has a poster, <chat %s> is of the fork %s", (attributes, fork) => {
  expect(forks(`<chat user_id="v">a</chat><chat ${attributes}>a</chat>`)).toEqual(["main", fork]);
});

test("a fork is taken from the comment, or from its thread wherever that states it", () => {
  const comments = [entry("a", 1), { ...entry("a", 2), fork: "easy" }];
  expect(forks(JSON.stringify([{ comments, fork: "owner" }]))).toEqual(["owner", "easy"]);
  expect(forks('[{"vpos":0,"content":"a","owner":true},{"vpos":0,"content":"＠逆","owner":false}]')).toEqual([
    "owner",
    "main",
  ]);
});

test.each([
  ["＠置換 a b", "owner"],
  ['@置換 "a b" 「」 全 含む 完全一致', "owner"],
  ["＠置換 「a」", "owner"],
  ["＠ジャンプ sm9 次へ", "owner"],
  ["＠ジャンプ #1:00", "owner"],
  ["＠逆　投コメ", "owner"],
  ["＠デフォルト\n", "owner"],
  ["@1分", "main"],
  ...["デフォルト", "置換", "逆", "ジャンプ", "シーク禁止", "コメント禁止", "ピザ"].map((name) => [
    `＠${name} 悪口`,
    "main",
  ]),
])("where a file marks nobody, %j is of the fork %s", (text, fork) => {
  expect(forks(JSON.stringify([entry(text, 1)]))).toEqual([fork]);
  expect(forks(`<chat>${text}</chat>`)).toEqual([fork]);
});

test("text that a saver did not escape is read as written, and cut out whole", () => {
  const parts = fc.constantFrom("<", ">", "(>_<)", "<b>", "</b>", "</packet>", "<!--", "<?", "& ", '"', "草");
  const packet = (list) =>
    `<packet>${list.map((text) => `\n<chat no='1'>${text}</chat>`).join("")}\n</packet>`;
  fc.assert(
    fc.property(
      fc.array(
        fc.array(parts).map((list) => list.join("")),
        { minLength: 1 },
      ),
      (list) => {
        const file = parseCommentFile(packet(list));
        expect(file.comments.map(({ text }) => text)).toEqual(list);
        expect(file.without([0])).toBe(packet(list.slice(1)));
      },
    ),
    { seed: 15 },
  );
});

test("a long file is read across the pieces that the parser gets", () => {
  const list = Array.from({ length: 30_000 }, (_, no) => `${no}&`.repeat(8));
  const file = parseCommentFile(WRITERS.NCV(list.map((text, no) => [text, no])));
  expect(file.comments.map(({ text }) => text)).toEqual(list);
  expect(list.every((text, no) => file.asSaved(no).original === chat(text, no))).toBe(true);
});

test("CDATA is text, and a chat that is commented out is none", () => {
  const source = "<packet><!-- <chat> --><chat><![CDATA[</chat>&amp;]]>&lt;</chat></packet>";
  expect(parseCommentFile(source).comments).toMatchObject([{ text: "</chat>&amp;<" }]);
});

test("a log that was never closed gets a remark, and its closing tags", () => {
  const file = parseCommentFile("<a><b><chat>1</chat><chat>2</chat>\n");
  expect(file.remarks).toEqual([expect.stringContaining("ends without </b></a>")]);
  expect(file.without([1])).toBe("<a><b><chat>1</chat>\n</b></a>");
});

test("an entry that cannot be read stays, with a remark", () => {
  const file = parseCommentFile('[{"vpos":1,"text":"a"},{"vpos":1,"deleted":1},{"vpos":2,"content":"b"}]');
  expect(file.remarks).toEqual([expect.stringMatching(/cannot be read.*: 1$/)]);
  expect(file.without([0])).toBe('[{"vpos":1,"text":"a"},{"vpos":1,"deleted":1}]');
});

test("a wrapper is never cut out with other comments inside it", () => {
  const source = (list) => JSON.stringify([{ pinned: entry("a", 1), list }]);
  const file = parseCommentFile(source([entry("b", 2), entry("c", 3)]));
  expect(file.without([0])).toBe(source([entry("c", 3)]));
});

test.each(["[]", '{"packet":[]}', '{"data":{"threads":[]}}', '[{"fork":"main","comments":[]}]', "<packet/>"])(
  "%s is a video without comments",
  (source) => {
    expect(parseCommentFile(source)).toMatchObject({ comments: [], remarks: [] });
  },
);

test.each([
  ["UTF-16", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
  ["Shift_JIS", (text) => Buffer.from(text, "utf8")],
])("a file that declares %s is written back with a true declaration", async (name, encode) => {
  const source = (encoding) =>
    `\uFEFF<?xml version="1.0" encoding='${encoding}'?><packet><chat>草😀</chat></packet>`;
  const file = await readCommentFile(Readable.from([encode(source(name))]));
  expect(file.without([])).toBe(source("UTF-8"));
});

test.each([
  [" \n", /empty/],
  ["no,vpos\n1,2", /neither JSON nor XML/],
  ["<html><body></body></html>", /root element is <html>/],
  ["<packet><chat>a<chat>b</chat></packet>", /inside a <chat>/],
  ["<packet><chat>a</packet>", /not closed/],
  ['{"name":"package"}', /not a comment file/],
  ["<!-- nothing -->", /cut short/],
  ["<packet><comment>a</comment></packet>", /none of its entries/],
  ['<packet><c vpos="1" text="a"/></packet>', /none of its entries/],
  ['[{"thread":{}},{"chat":{"text":"a"}}]', /none of its entries/],
  ['{"threads":[{"fork":"main","comments":[{"text":"a"}]}]}', /none of its entries/],
  ['{"1":{"vpos":1,"content":"a"},"2":{"vpos":2,"content":"b"}}', /none of its entries/],
  ['{"threads":[{"comments":[]},{"comments":["a"]}]}', /not a comment file/],
  ['{"a":[{"vpos":1,"content":"a"}],"a":[{"vpos":2,"content":"b"}]}', /same key twice/],
  ['{"chat":{}}\n{"chat" {}}\n{"chat":{}}', /line 2, column 9/],
  ["WEBVTT\n", /subtitle/],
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
