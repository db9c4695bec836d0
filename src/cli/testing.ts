import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll } from "vitest";

const COMMAND = resolve("dist/cli/komefurui.js");

export const ABUSE = "うp主きもいんだよ死ねカス";

export function packet(...texts: string[]): string {
  return `<packet>${texts.map((text) => `<chat vpos="6500">${text}</chat>`).join("")}</packet>`;
}

export function parseLines(text: string): unknown[] {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder to run the built command in. It is removed after the tests of the calling file. */
export function scratchFolder() {
  const cwd = mkdtempSync(join(tmpdir(), "komefurui-cli-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  return {
    cwd,
    run: (args: string[], input?: string | Buffer, nodeFlags: string[] = []) =>
      spawnSync(process.execPath, [...nodeFlags, COMMAND, ...args], { cwd, input, encoding: "utf8" }),
    shell: (script: string) =>
      spawnSync("bash", ["-c", `komefurui() { "$0" "$@"; }; ${script}`, COMMAND], { cwd, encoding: "utf8" }),
    save(name: string, content: string): string {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), content);
      return name;
    },
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    filesIn: (folder: string) =>
      readdirSync(join(cwd, folder), { recursive: true, encoding: "utf8" })
        .filter((name) => statSync(join(cwd, folder, name)).isFile())
        .sort(),
  };
}
