// Folders, patterns, standard input and --removed, through the built command.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeBackup } from "../settings/backup.ts";
import { DEFAULT_SETTINGS } from "../settings/schema.ts";
import { ABUSE, packet, parseLines, scratchFolder } from "./testing.ts";

const { cwd, run, shell, save, read, filesIn } = scratchFolder();

// A file without comments loads no model, which keeps the tests about paths quick.
for (const name of ["s1/01.xml", "s2/01.xml", "s2/02 [sm9].XML", ".trash/01.xml"])
  save(`archive/${name}`, packet());
save("archive/s1/01.mp4", "video");
save("archive/s1/01.info.json", '{"extractor_key":"Niconico"}');
const ALL = ["s1/01.xml", "s2/01.xml", "s2/02 [sm9].XML"];
const video = save("video.xml", packet("うぽつ", ABUSE));
const rules = [{ id: "1", action: "block", type: "word", pattern: "宣伝" }];
const backup = save("backup.json", writeBackup({ settings: DEFAULT_SETTINGS, rules }));

test.each(
  [
    [["archive"], ALL],
    [["archive/s1", "archive/s2/", "archive/s2/01.xml"], ALL],
    [["archive/**/*.xml"], ALL],
    [["archive/s?"], ALL],
    [["archive/s2/*[sm9].xml"], ["02 [sm9].XML"]],
    [["archive/s1/01.xml", "archive/s2/01.xml"], ALL.slice(0, 2)],
    [
      ["archive/s1/01.xml", "archive/s2/02 [sm9].XML"],
      ["01.xml", "02 [sm9].XML"],
    ],
  ].map((row, index) => [...row, `out${index}`]),
)("--out with %j writes %j", (args, written, out) => {
  expect(run(["filter", "--out", out, ...args]).status).toBe(0);
  expect(filesIn(out)).toEqual(written);
});

test("a search that finds nothing is an error, and the others go on", () => {
  expect(run(["filter", "--out", "some", "*.nothing", "archive/s1"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /\*.nothing: no comment files found\nskipped .*01.info.json.*\n.*01.xml: 0 of 0/,
    ),
  });
});

test("a second run does not read the outputs of the first", () => {
  save("nested/a.xml", packet());
  for (const _ of [1, 2])
    expect(run(["filter", "--out", "nested/out", "--removed", "nested/r.jsonl", "nested"]).status).toBe(0);
  expect(filesIn("nested")).toEqual(["a.xml", "out/a.xml", "r.jsonl"]);
});

test("- is standard input", () => {
  expect(run(["filter", "-"], read(video))).toMatchObject({
    status: 0,
    stdout: packet("うぽつ"),
    stderr: "standard input: 1 of 2 comments kept (hidden: abuse 1)\n",
  });
});

test("a file's name cannot send escapes to the terminal", () => {
  save("names/\u001b[2J.xml", packet());
  expect(run(["filter", "names"]).stderr).toBe("names/\\u001b[2J.xml: 0 of 0 comments kept\n");
});

test("--removed keeps each hidden comment, with its entry as it was written", () => {
  const advert = '{"id":"77", "vposMs":5, "body":"宣伝\u009b", "userId":"u", "more":1500000000000000001}';
  const list = save("list.json", `[${advert}]`);
  const args = ["filter", "--settings", backup, "--out", "kept", "--removed", "removed.jsonl"];
  expect(run([...args, video, list]).status).toBe(0);
  const removed = read("removed.jsonl");
  expect(parseLines(removed)).toMatchObject([
    { file: video, poster: null, reason: "abuse", score: expect.closeTo(1, 0), text: ABUSE },
    { file: list, id: "77", poster: "u", reason: "blockRule", score: null, vposMs: 5, original: advert },
  ]);
  expect(removed).not.toContain("\u009b");

  expect(run([...args, "absent.xml"]).status).toBe(1);
  expect(read("removed.jsonl")).toBe(removed);
});

symlinkSync(cwd, join(cwd, "link"));
save("cased/a.xml", packet());
save("cased/A.xml", packet());
save("other/backup.json", "[]");

test.each([
  ["--removed link/video.xml video.xml", "video.xml would be overwritten"],
  ["--removed video.xml - < video.xml", "would be overwritten"],
  ["--removed video.xml other/backup.json", "no earlier list"],
  ["--removed link/new/video.xml --out new video.xml", "same file"],
  ["--removed both video.xml > both", "same file"],
  ["--removed archive video.xml", "not a plain file"],
  ["--removed - video.xml", "needs the name of a file"],
  ["--settings backup.json --out . other/backup.json", "backup.json would be overwritten"],
  ["--out archive archive", "would be overwritten"],
  ["--out new cased", "same file"],
  ["--out new - < video.xml", "has no name"],
  ["archive", "need --out"],
])("filter %s is refused: %s", (args, cause) => {
  expect(shell(`komefurui filter ${args}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
  expect(read(video)).toBe(packet("うぽつ", ABUSE));
});
