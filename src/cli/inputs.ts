import { readdir, stat } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { naming } from "./naming.ts";

export const STANDARD_INPUT = "-";
/** In a folder, other files are videos and pictures. NicoJK names its logs .txt. */
const COMMENT_EXTENSIONS = /\.(xml|json|jsonl|ndjson|txt)$/i;
/** Brackets are none, as yt-dlp puts them into the names of files. */
const WILDCARDS = /([*?]+)/;

export interface Input {
  path: string;
  /** The folder that was searched for it. A file that was named has none. */
  foundIn?: string;
}

/** Leaves out hidden files and folders, and follows no link to a folder. */
async function filesUnder(folder: string): Promise<string[]> {
  const entries = await naming(folder, () => readdir(folder, { withFileTypes: true }));
  const files: string[][] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(await filesUnder(path));
    else if (COMMENT_EXTENSIONS.test(entry.name)) files.push([path]);
  }
  return files.flat();
}

function foundUnder(foundIn: string, paths: readonly string[]): Input[] {
  return paths.toSorted().map((path) => ({ path, foundIn }));
}

/** Windows shells pass a pattern on as it was typed. */
async function matching(pattern: string): Promise<Input[]> {
  const { escapePath, glob } = await import("tinyglobby");
  const foundIn = dirname(`${pattern.split(WILDCARDS)[0]}*`);
  const rest = resolve(pattern).slice(join(resolve(foundIn), sep).length);
  const pieces = rest.replaceAll(sep, "/").split(WILDCARDS);
  const escaped = pieces.map((piece) => (WILDCARDS.test(piece) ? piece : escapePath(piece))).join("");
  const options = { cwd: foundIn, onlyFiles: false, expandDirectories: false, caseSensitiveMatch: false };
  const paths: string[][] = [];
  for (const match of await glob(escaped, options)) {
    const path = join(foundIn, match);
    paths.push(match.endsWith("/") ? await filesUnder(path) : [path]);
  }
  return foundUnder(foundIn, paths.flat());
}

async function expand(argument: string): Promise<Input[]> {
  const stats = argument === STANDARD_INPUT ? undefined : await stat(argument).catch(() => undefined);
  if (stats?.isDirectory()) return foundUnder(argument, await filesUnder(argument));
  return !stats && WILDCARDS.test(argument) ? matching(argument) : [{ path: argument }];
}

function isWithin(path: string, folder: string): boolean {
  return join(resolve(path), sep).startsWith(join(resolve(folder), sep));
}

/**
 * The files that the arguments stand for, each once. A search passes over `outputs`, which an earlier run may
 * have left there. Each search that finds nothing makes a complaint.
 */
export async function findInputs(
  args: readonly string[],
  outputs: readonly string[],
): Promise<{ inputs: Input[]; complaints: string[] }> {
  const isEarlierOutput = ({ path, foundIn }: Input) =>
    foundIn !== undefined && outputs.some((output) => isWithin(path, output) && !isWithin(foundIn, output));
  const inputs = new Map<string, Input>();
  const complaints: string[] = [];
  for (const argument of args) {
    const found = (await expand(argument)).filter((input) => !isEarlierOutput(input));
    if (found.length === 0) complaints.push(`${argument}: no comment files found`);
    for (const input of found) if (!inputs.has(resolve(input.path))) inputs.set(resolve(input.path), input);
  }
  return { inputs: [...inputs.values()], complaints };
}
