// The files of cases/files, through the built command. cases/README.md says what each stands for.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { parseCommentFile } from "../files/read.ts";
import { scratchFolder } from "./testing.ts";

const { run, read, filesIn } = scratchFolder();
const pathOf = (name) => resolve("cases/files", name);

const HARMLESS = ["うぽつ", "いい曲だね"];
const SCRIPTS = ['＠置換 "死ね" "ありがとう" 全', "＠デフォルト", "＠ジャンプ #1:00"];
const KEPT = {
  "fork-owner-word.xml": [...SCRIPTS.toSpliced(1, 0, "うるせぇ黙れカス（セリフ）"), "ご視聴ありがとう"],
  "fork-easy-word.xml": ["いい曲だね", "かわいい"],
  "owner-without-user-id.xml": [...SCRIPTS, "ご視聴ありがとう"],
  "nndownload.json": HARMLESS,
  "comment-zouryou.json": HARMLESS,
  "kakolog.json": HARMLESS,
  "nicojk.txt": HARMLESS,
  "niconicomments.json": HARMLESS,
  "chats.jsonl": HARMLESS,
  "unclosed.xml": HARMLESS,
  "bare-less-than.xml": ["たのしい(>_<)", ...HARMLESS],
  "utf16le.xml": HARMLESS,
  "yt-dlp-script-prefix.json": ["うぽつ"],
};
const REFUSED = {
  "sjis.xml": "save it as UTF-8",
  "subtitles.ass": "subtitle file. Filter its source",
  "sm1.info.json": "Filter the .comments.json",
  "no-bodies.json": "none of its entries can be read",
};

let result: ReturnType<typeof run>;
beforeAll(() => {
  result = run(["filter", "--out", "out", ...readdirSync("cases/files").map(pathOf)]);
}, 60_000);

test.each(Object.entries(KEPT))("%s keeps %j", (name, texts) => {
  const file = parseCommentFile(read(`out/${name}`));
  expect(file.comments.map(({ text }) => text)).toEqual(texts);
  expect(file.remarks).toEqual([]);
});

test.each(Object.entries(REFUSED))("%s is refused: %s", (name, advice) => {
  expect(result.stderr).toMatch(new RegExp(`^komefurui: .*${name}: .*${advice}`, "m"));
  expect(result.status).toBe(1);
  expect(filesIn("out")).not.toContain(name);
});

test("a log that was never closed gets a remark", () => {
  expect(result.stderr).toContain("unclosed.xml: it ends without </packet>");
});

test("forks that are named in words count", () => {
  const owner = pathOf("fork-owner-word.xml");
  expect(run(["filter", "--preset", "focus", owner]).stdout).toBe(readFileSync(owner, "utf8"));
  expect(run(["filter", "--hide", "easy", pathOf("fork-easy-word.xml")]).stderr).toContain("1 of 2");
});
