import { mkdir } from "node:fs/promises";
import { messageOf } from "../core/errors.ts";
import { hiddenIndices, type Row } from "../core/row.ts";
import { type CommentFile, ForeignFileError } from "../files/comment-file.ts";
import { readCommentFile } from "../files/read.ts";
import { judgeInFull, type OnceOptions } from "../judge/judge.ts";
import { type ChoiceFlags, readChoices } from "./choices.ts";
import { type Job, planJobs } from "./destinations.ts";
import { localEngine } from "./engine.ts";
import { printable } from "./escapes.ts";
import { findInputs, STANDARD_INPUT } from "./inputs.ts";
import { naming } from "./naming.ts";
import { refuseOverwrites } from "./overwrites.ts";
import { startProgress, tell } from "./progress.ts";
import { checkRemovedPath, removedLines } from "./removed.ts";
import { explain, summarise } from "./summary.ts";
import { type Append, print, writeWhole } from "./write.ts";

interface Flags extends ChoiceFlags {
  out?: string;
  removed?: string;
  explain?: true;
}

interface Judged {
  file: CommentFile;
  rows: Row[];
}

const nameOf = ({ path }: Job) => (path === STANDARD_INPUT ? "standard input" : path);

function judgeFile(job: Job, options: OnceOptions): Promise<Judged> {
  return naming(nameOf(job), async () => {
    const file = await readCommentFile(job.path === STANDARD_INPUT ? process.stdin : job.path);
    return { file, rows: await judgeInFull(file.comments, options) };
  });
}

/** Returns what to say about the file. */
async function writeKept(job: Job, { file, rows }: Judged, flags: Flags): Promise<string[]> {
  const kept = file.without(hiddenIndices(rows));
  if (job.destination) await writeWhole(job.destination, (append) => append(kept));
  else if (!(await print(process.stdout, process.stdout.isTTY ? printable(kept) : kept))) return [];
  const notes = [...file.remarks, summarise(rows)].map((note) => `${nameOf(job)}: ${note}`);
  return [...(flags.explain ? explain(rows) : []), ...notes];
}

function fail(error: unknown): string[] {
  process.exitCode = 1;
  return [`komefurui: ${messageOf(error)}`];
}

/** A bad file does not stop the others. A failure to keep the removed comments does. Counts the files done. */
async function runJobs(jobs: Job[], options: OnceOptions, flags: Flags, keep?: Append): Promise<number> {
  let done = 0;
  async function runJob(job: Job): Promise<string[]> {
    const judged = await judgeFile(job, options).catch((error: Error) => error);
    if (judged instanceof Error) {
      const isBystander = job.foundIn !== undefined && judged.cause instanceof ForeignFileError;
      return isBystander ? [`skipped ${judged.message}`] : fail(judged);
    }
    await keep?.(removedLines(job.path, judged.file, judged.rows));
    return writeKept(job, judged, flags).then((lines) => {
      done++;
      return lines;
    }, fail);
  }

  const { step, stop } = await startProgress(jobs.length);
  try {
    for (const job of jobs) await step(await runJob(job));
  } finally {
    stop();
  }
  return done;
}

/** Writes each file again in its own format, less its hidden comments. */
export async function filter(args: string[], flags: Flags): Promise<void> {
  const { out, removed } = flags;
  const outputs = [out, removed].filter((path) => path !== undefined);
  const { inputs, complaints } = await findInputs(args, outputs);
  await tell(complaints.flatMap(fail));
  if (inputs.length === 0) return;
  const jobs = planJobs(inputs, out);
  refuseOverwrites(jobs, flags);
  if (removed !== undefined) await checkRemovedPath(removed);
  const { profile, rules, video, depth } = await readChoices(flags);
  const options = { engine: localEngine(depth, rules), profile, video };
  if (out !== undefined) await naming(out, () => mkdir(out, { recursive: true }));

  if (removed === undefined) {
    if ((await runJobs(jobs, options, flags)) === 0) process.exitCode = 1;
    return;
  }
  await writeWhole(removed, async (append) => {
    if ((await runJobs(jobs, options, flags, append)) === 0)
      throw new Error("not written, since no file was filtered");
  });
}
