import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { commentsOf, type Reply } from "../site/index.ts";

export const COMMAND = fileURLToPath(new URL("../../dist/cli/komefurui.js", import.meta.url));

export function idsOf(reply: Reply): string[] {
  return commentsOf(reply).map(({ id }) => id);
}

/** Throws unless the page got what `komefurui filter` keeps, since a dead hook would look very fast. */
export function checkAgainstFilter(
  sent: Reply,
  receivedIds: readonly string[],
  flags: readonly string[],
): void {
  const options = { input: JSON.stringify(sent), stdio: "pipe", maxBuffer: 2 ** 28 } as const;
  const filtered = execFileSync(process.execPath, [COMMAND, "filter", ...flags, "-"], options);
  const keptIds = idsOf(JSON.parse(String(filtered)));
  if (keptIds.length === idsOf(sent).length)
    throw new Error("filter hides nothing here, so nothing is checked.");
  if (String(keptIds) !== String(receivedIds))
    throw new Error(
      `The page got ${receivedIds.length} comments, which are not the ${keptIds.length} that filter keeps.`,
    );
}
