import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeReply } from "../site/index.ts";
import { COMMAND } from "./expected.ts";
import type { Inputs } from "./inputs.ts";
import { median, repeat, timed } from "./numbers.ts";

/** Whole runs of the command, starting Node and loading the models included. */
export async function commandLine(inputs: Inputs, rounds: number): Promise<object> {
  const time = async (args: string[], input = "") => {
    const run = () =>
      execFileSync(process.execPath, [COMMAND, ...args], { input, stdio: "pipe", maxBuffer: 2 ** 28 });
    return median(await repeat(Math.min(rounds, 3), () => timed(run)));
  };
  const folder = await mkdtemp(join(tmpdir(), "komefurui-bench-"));
  const file = join(folder, "comments.json");
  const bySize: Record<number, object> = {};
  for (const size of [1, 2500, 25_000]) {
    const comments = inputs.distinct(size);
    const lines = comments.map(({ body }) => body.replaceAll("\n", " ")).join("\n");
    await writeFile(file, JSON.stringify(makeReply(comments)));
    bySize[size] = {
      classify: await time(["classify"], lines),
      classify_all: await time(["classify", "--all"], lines),
      filter: await time(["filter", file]),
    };
  }
  await rm(folder, { recursive: true });
  return { command_ms_by_comments: bySize };
}
