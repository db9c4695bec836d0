import { mkdir } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import progress from "cli-progress";
import writeFileAtomic from "write-file-atomic";
import { messageOf } from "../core/errors.ts";
import { hiddenIndices } from "../core/row.ts";
import { readCommentFile } from "../files/read.ts";
import { judgeInFull } from "../judge/judge.ts";
import { type ChoiceFlags, readChoices } from "./choices.ts";
import { checkDestinations, destinationOf } from "./destinations.ts";
import { localEngine } from "./engine.ts";
import { naming } from "./naming.ts";
import { explain, summarise } from "./summary.ts";

interface Flags extends ChoiceFlags {
  out?: string;
  explain?: true;
}

/** Prints lines on standard error, above a progress bar where that is a terminal and there are several files. */
function startProgress(total: number): { step(lines: string[]): void; stop(): void } {
  if (total < 2 || !process.stderr.isTTY)
    return { step: (lines) => console.error(lines.join("\n")), stop() {} };
  const display = new progress.MultiBar({ format: "{bar} {value}/{total} files", clearOnComplete: true });
  const bar = display.create(total, 0);
  return {
    step(lines) {
      bar.increment();
      display.log(`${lines.join("\n")}\n`);
      display.update();
    },
    stop: () => display.stop(),
  };
}

/** Writes each file again in its own format, less its hidden comments. A bad file does not stop the others. */
export async function filter(paths: string[], flags: Flags): Promise<void> {
  const { out } = flags;
  checkDestinations(paths, out);
  const { profile, rules, video, depth } = await readChoices(flags);
  const engine = localEngine(depth, rules);
  if (out !== undefined) await naming(out, () => mkdir(out, { recursive: true }));

  async function filterFile(path: string): Promise<string[]> {
    const file = await naming(path, () => readCommentFile(path));
    const rows = await naming(path, () => judgeInFull(file.comments, { engine, profile, video }));
    const filtered = file.without(hiddenIndices(rows));
    if (out === undefined) await pipeline([filtered], process.stdout);
    else await naming(destinationOf(path, out), () => writeFileAtomic(destinationOf(path, out), filtered));
    return [...(flags.explain ? explain(rows) : []), `${path}: ${summarise(rows)}`];
  }

  const { step, stop } = startProgress(paths.length);
  for (const path of paths) {
    step(
      await filterFile(path).catch((error) => {
        process.exitCode = 1;
        return [`komefurui: ${messageOf(error)}`];
      }),
    );
  }
  stop();
}
