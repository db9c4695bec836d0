import { printable } from "./escapes.ts";
import { print } from "./write.ts";

export interface Progress {
  /** Counts one file as done, and prints these lines about it. */
  step(lines: readonly string[]): Promise<void>;
  stop(): void;
}

const toText = (lines: readonly string[]) => printable(lines.map((line) => `${line}\n`).join(""));

/** The lines are a result too, with --explain. Losing them stops no file, but it shows in the exit status. */
export async function tell(lines: readonly string[]): Promise<void> {
  await print(process.stderr, toText(lines)).catch(() => {
    process.exitCode = 1;
  });
}

/** Prints on standard error, above a progress bar where that is a terminal and there are several files. */
export async function startProgress(total: number): Promise<Progress> {
  if (total < 2 || !process.stderr.isTTY) return { step: tell, stop() {} };
  const { MultiBar } = await import("cli-progress");
  const display = new MultiBar({ format: "{bar} {value}/{total} files", clearOnComplete: true });
  const bar = display.create(total, 0);
  return {
    async step(lines) {
      bar.increment();
      display.log(toText(lines));
      display.update();
    },
    stop: () => display.stop(),
  };
}
