// A limit on file size acts as a nearly full disk does: the first write stores a part, and the next one fails.
import { expect, test } from "vitest";
import { ABUSE, packet, scratchFolder } from "./testing.ts";

const { shell, save, read, filesIn } = scratchFolder();
const onFullDisk = (command) => shell(`ulimit -f 1; komefurui ${command}`);

const many = (text) => new Array(100).fill(text);
save("long.xml", packet(...many("うぽつ")));
save("abusive.xml", packet(...many(ABUSE)));
save("short.xml", packet("うぽつ"));
save("lines.txt", many("草").join("\n"));

test("an earlier output survives, and the files that fit are still written", () => {
  save("out/long.xml", "earlier");
  expect(onFullDisk("filter --out out long.xml short.xml")).toMatchObject({
    status: 1,
    stderr: "komefurui: out/long.xml: file too large\nshort.xml: 1 of 1 comments kept\n",
  });
  expect(read("out/long.xml")).toBe("earlier");
  expect(filesIn("out")).toEqual(["long.xml", "short.xml"]);
});

test.each(["filter long.xml", "classify < lines.txt"])("%s > file fails with the cause", (command) => {
  expect(onFullDisk(`${command} > cut`)).toMatchObject({
    status: 1,
    stderr: "komefurui: standard output: file too large\n",
  });
  expect(read("cut")).not.toBe("");
});

test("explanations that are cut off show in the exit status", () => {
  expect(onFullDisk("filter --explain abusive.xml 2> cut")).toMatchObject({ status: 1, stdout: packet() });
});

test("no output is written whose removed comments could not be kept", () => {
  save("kept/removed.jsonl", '{"file":"earlier"}\n');
  expect(onFullDisk("filter --out kept --removed kept/removed.jsonl abusive.xml")).toMatchObject({
    status: 1,
    stderr: "komefurui: kept/removed.jsonl: file too large\n",
  });
  expect(read("kept/removed.jsonl")).toBe('{"file":"earlier"}\n');
  expect(filesIn("kept")).toEqual(["removed.jsonl"]);
});
