import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import type { Row } from "../core/row.ts";
import { sortsByName } from "../core/scores.ts";
import type { CommentFile } from "../files/comment-file.ts";
import { toJson } from "./escapes.ts";
import { STANDARD_INPUT } from "./inputs.ts";
import { naming } from "./naming.ts";

const LINE_START = '{"file":';

/** The probability of the kind, topic or sort that is the reason. A rule or a flood has none. */
function scoreOf({ reading: { scores }, verdict: { reason } }: Row): number | null {
  if (!scores) return null;
  const byName: Record<string, number | undefined> = {
    ...sortsByName(scores),
    ...scores.topics,
    ...scores.kinds,
  };
  return (reason === "other" ? scores.abstain : byName[reason]) ?? null;
}

/** JSON Lines for the hidden comments of one file, in the file's order. */
export function removedLines(file: string, { asSaved }: CommentFile, rows: readonly Row[]): string {
  const lines = rows.flatMap((row, index) => {
    const { hidden, reason } = row.verdict;
    if (!hidden) return [];
    const { userId, vposMs, text } = row.comment;
    const { id, original } = asSaved(index);
    const poster = userId || null;
    return `${toJson({ file, id, poster, reason, score: scoreOf(row), vposMs, text, original })}\n`;
  });
  return lines.join("");
}

/** In `--removed *.xml` the shell makes an archive the option's value, so only an earlier list is replaced. */
export async function checkRemovedPath(path: string): Promise<void> {
  if (path === "" || path === STANDARD_INPUT) throw new Error("--removed needs the name of a file");
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size === 0) return;
  await naming(path, async () => {
    if ((await text(createReadStream(path, { end: LINE_START.length - 1 }))) !== LINE_START)
      throw new Error("it would be overwritten, and is no earlier list of removed comments");
  });
}
