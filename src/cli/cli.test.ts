// Runs the built command, which `npm test` builds first.
import { readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeBackup } from "../settings/backup.ts";
import { DEFAULT_SETTINGS } from "../settings/schema.ts";
import { ABUSE, packet, parseLines, scratchFolder } from "./testing.ts";

const { cwd, run, shell, save } = scratchFolder();

const TRAIN = "この電車は中央線の快速列車だ";
const video = save("video.xml", packet("うぽつ", ABUSE, TRAIN));

test("classify answers each line, blank ones too, whatever the line ends", () => {
  const { stdout, status } = run(["classify"], `\uFEFFこのカレーおいしそう\r\n\r\n${ABUSE}`);
  expect(status).toBe(0);
  expect(parseLines(stdout)).toMatchObject([
    { text: "このカレーおいしそう", topic: "cooking", flagged: [] },
    { text: "", topic: null, flagged: [] },
    { text: ABUSE, flagged: expect.arrayContaining(["toxic", "abuse"]) },
  ]);
});

test("classify takes a carriage return for a line end only in input without line feeds", () => {
  const texts = (input) =>
    parseLines(run(["classify", "--depth", "fast"], input).stdout).map(({ text }) => text);
  expect(texts("草\rうぽつ\r")).toEqual(["草", "うぽつ"]);
  expect(texts("草\rうぽつ\n草\r草")).toEqual(["草\rうぽつ", "草\r草"]);
});

test("classify names the cause for input that is not UTF-8", () => {
  expect(run(["classify"], Buffer.from([0x91, 0x90, 0x0a]))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("save it as UTF-8"),
  });
});

test("classify reads UTF-16, and writes control characters as escapes", () => {
  const { stdout } = run(["classify"], Buffer.from("\uFEFF草\r\nうぽつ\u009b\r\n", "utf16le"));
  expect(parseLines(stdout)).toMatchObject([{ text: "草" }, { text: "うぽつ\u009b" }]);
  expect(stdout).not.toContain("\u009b");
});

test("filter hides toxic comments by default, and explains on standard error", () => {
  const file = save("escape.xml", packet("うぽつ", `${ABUSE}\u001b\u009b`));
  expect(run(["filter", "--explain", file])).toMatchObject({
    status: 0,
    stdout: packet("うぽつ"),
    stderr: `1:05\tabuse\t"${ABUSE}\\u001b\\u009b"\nescape.xml: 1 of 2 comments kept (hidden: abuse 1)\n`,
  });
});

test("flags override a backup, whose rules apply", () => {
  const settings = {
    ...DEFAULT_SETTINGS,
    profile: { ...DEFAULT_SETTINGS.profile, hiddenTopics: ["trains"] },
  };
  const backup = save(
    "backup.json",
    writeBackup({ settings, rules: [{ id: "1", action: "block", type: "word", pattern: "ウポツ" }] }),
  );
  expect(run(["filter", "--settings", backup, "--show", "toxic", video]).stdout).toBe(packet(ABUSE));
  expect(run(["filter", "--settings", backup, "--genre", "vehicle", video]).stdout).toBe(packet(TRAIN));
});

test("a runaway regex in a backup is stopped and named", () => {
  const backup = save(
    "slow.json",
    writeBackup({
      settings: DEFAULT_SETTINGS,
      rules: [{ id: "1", action: "block", type: "regex", pattern: "^(あ+)+$" }],
    }),
  );
  const file = save("bait.xml", packet(`${"あ".repeat(60)}！`));
  expect(run(["filter", "--settings", backup, file])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("^(あ+)+$"),
  });
});

test("with --out a bad file is reported, leaves nothing behind and does not stop the others", () => {
  const { status, stderr } = run([
    "filter",
    "--out",
    "out",
    save("cut.xml", "<packet><chat>う"),
    "absent.xml",
    video,
  ]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/cut.xml: cut short.*\n.*absent.xml: no such file.*\nvideo.xml: 2 of 3/);
  expect(readdirSync(join(cwd, "out"))).toEqual([video]);
  expect(readFileSync(join(cwd, "out", video), "utf8")).toBe(packet("うぽつ", TRAIN));
});

test("it refuses to overwrite its input, even through a link, and refuses bad flags", () => {
  symlinkSync(cwd, join(cwd, "link"));
  const refusals = [
    [["--out", "link", video], /would be overwritten/],
    [[video, "other.xml"], /need --out/],
    [["--coverage", "5", video], />=10/],
    [["--hide", "spoilers", video], /none of/],
    [["--settings", video, video], /video.xml: the backup/],
  ];
  for (const [args, cause] of refusals)
    expect(run(["filter", ...args])).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  expect(readFileSync(join(cwd, video), "utf8")).toContain(ABUSE);
});

test("files past the limits are refused under a memory cap", () => {
  const huge = save("huge.json", "[");
  truncateSync(join(cwd, huge), 2 ** 32);
  for (const file of [huge, save("many.json", `[${"{},".repeat(20e6)}{}]`)]) {
    expect(run(["filter", file], "", ["--max-old-space-size=192"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("too large"),
    });
  }
});

test("a closed pipe is quiet", () => {
  const long = save("long.xml", packet(...new Array(20_000).fill("うぽつ")));
  for (const args of [`filter ${long}`, `classify < ${save("lines.txt", "草\n".repeat(20_000))}`]) {
    expect(shell(`set -o pipefail; komefurui ${args} | head -c 1`)).toMatchObject({
      status: 0,
      stderr: "",
    });
  }
});
