import { readFile } from "node:fs/promises";
import { decide } from "../core/decide.ts";
import { DEFAULT_PROFILE } from "../core/profile.ts";
import { hiddenIndices } from "../core/verdict.ts";
import { THRESHOLDS } from "../inference/config.ts";
import { dropComments, readComments, threadsOf } from "../niconico/reply.ts";
import { scoreTexts } from "./model.ts";

/** Writes a /v1/threads file to standard output, less the comments that default settings hide. */
export async function filter(path: string): Promise<void> {
  const reply: unknown = JSON.parse(new TextDecoder().decode(await readFile(path)));
  const threads = threadsOf(reply);
  if (!threads) throw new Error(`${path} is not a /v1/threads reply`);
  const comments = readComments(threads);
  const scores = await scoreTexts(
    comments.map(({ text }) => text),
    "stack",
  );
  const hidden = hiddenIndices(
    decide({ comments, scores, profile: DEFAULT_PROFILE, thresholds: THRESHOLDS }),
  );
  dropComments(threads, hidden);
  process.stdout.write(`${JSON.stringify(reply)}\n`);
  console.error(`${comments.length - hidden.length} of ${comments.length} comments kept`);
}
