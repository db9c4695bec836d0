import { basename, dirname, join, resolve, sep } from "node:path";
import { type Input, STANDARD_INPUT } from "./inputs.ts";

export interface Job extends Input {
  /** Undefined for standard output. */
  destination?: string;
}

const segmentsOf = (path: string) => resolve(path).split(sep).filter(Boolean);

/** How many segments the innermost folder has that holds all the inputs. */
function sharedDepth(inputs: readonly Input[]): number {
  const [first = [], ...others] = inputs.map(({ path, foundIn }) => segmentsOf(foundIn ?? dirname(path)));
  const parting = first.findIndex((name, depth) => others.some((other) => other[depth] !== name));
  return parting === -1 ? first.length : parting;
}

/** Named files go straight into the folder, unless two have the same name. All else keeps its subfolders. */
export function planJobs(inputs: readonly Input[], out: string | undefined): Job[] {
  if (out === undefined) {
    if (inputs.length > 1) throw new Error("several files need --out DIR");
    return [...inputs];
  }
  if (inputs.some(({ path }) => path === STANDARD_INPUT))
    throw new Error("standard input has no name to be written under: leave out --out");
  const names = new Set(inputs.map(({ path }) => basename(path).toLowerCase()));
  const isFlat = names.size === inputs.length && inputs.every(({ foundIn }) => foundIn === undefined);
  const depth = sharedDepth(inputs);
  return inputs.map((input) => ({
    ...input,
    destination: join(out, ...segmentsOf(input.path).slice(isFlat ? -1 : depth)),
  }));
}
