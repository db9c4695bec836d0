import { type BigIntStats, fstatSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { groupBy } from "../core/group.ts";

/** The same for every link to one file, and for every spelling of its path. */
function identity(stats: BigIntStats | undefined): string | undefined {
  return stats?.isFile() ? `${stats.dev}/${stats.ino}` : undefined;
}

const identityAt = (path: string) => identity(statSync(path, { bigint: true, throwIfNoEntry: false }));

export function destinationOf(input: string, folder: string): string {
  return join(folder, basename(input));
}

/** Refuses, before anything is written, a run that would overwrite an input or one output with another. */
export function checkDestinations(inputs: readonly string[], folder: string | undefined): void {
  if (folder === undefined && inputs.length > 1) throw new Error("several files need --out DIR");

  for (const [first, second] of groupBy(inputs, (input) => basename(input).toLowerCase()).values()) {
    if (second) throw new Error(`${first} and ${second} would be written to the same file`);
  }

  const outputs = new Set(
    folder === undefined
      ? [identity(fstatSync(process.stdout.fd, { bigint: true }))]
      : inputs.map((input) => identityAt(destinationOf(input, folder))),
  );
  outputs.delete(undefined);
  const endangered = inputs.find((input) => outputs.has(identityAt(input)));
  if (endangered) throw new Error(`${endangered} would be overwritten: choose another place for the output`);
}
