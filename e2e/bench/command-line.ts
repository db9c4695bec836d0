import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Inputs } from "./inputs.ts";
import { median, repeat, timed } from "./numbers.ts";

const COMMAND = fileURLToPath(new URL("../../dist/cli/komefurui.js", import.meta.url));

/** Whole runs of `komefurui classify`, starting Node and loading the model included. */
export async function commandLine(inputs: Inputs, rounds: number): Promise<object> {
  const classifyMs: Record<number, number> = {};
  for (const size of [1, 2500, 25_000]) {
    const input = inputs
      .distinct(size)
      .map(({ body }) => body.replaceAll("\n", " "))
      .join("\n");
    const run = () => execFileSync(process.execPath, [COMMAND, "classify"], { input, maxBuffer: 2 ** 28 });
    classifyMs[size] = median(await repeat(Math.min(rounds, 3), () => timed(run)));
  }
  return { classify_ms_by_lines: classifyMs };
}
