import { type BigIntStats, fstatSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Job } from "./destinations.ts";
import { STANDARD_INPUT } from "./inputs.ts";

const identity = ({ dev, ino }: BigIntStats) => `${dev}/${ino}`;

/** The same for every link to one file and every spelling of its path, whether or not it exists yet. */
function placeOf(path: string): string {
  try {
    return identity(statSync(path, { bigint: true }));
  } catch {
    // Windows and macOS tell no names apart by case.
    return dirname(path) === path ? path : `${placeOf(dirname(path))}/${basename(path).toLowerCase()}`;
  }
}

/** Undefined unless the shell has redirected the stream to a file. */
function placeOfStream(fd: 0 | 1 | 2): string | undefined {
  const stats = fstatSync(fd, { bigint: true });
  return stats.isFile() ? identity(stats) : undefined;
}

/** Refuses, before anything is written, a run that would overwrite an input or one output with another. */
export function refuseOverwrites(
  jobs: readonly Job[],
  { settings, removed }: { settings?: string; removed?: string },
): void {
  const outputs = new Map<string, string>();
  const claim = (place: string | undefined, content: string) => {
    if (place === undefined) return;
    const rival = outputs.get(place);
    if (rival) throw new Error(`${rival} and ${content} would be written to the same file`);
    outputs.set(place, content);
  };
  for (const { path, destination } of jobs)
    claim(destination ? placeOf(destination) : placeOfStream(1), path);
  if (removed !== undefined) {
    claim(placeOf(removed), "the removed comments");
    if (placeOf(removed) === placeOfStream(2)) claim(placeOf(removed), "standard error");
  }

  for (const input of jobs.map(({ path }) => path).concat(settings ?? [])) {
    const place = input === STANDARD_INPUT ? placeOfStream(0) : placeOf(input);
    if (place && outputs.has(place))
      throw new Error(`${input} would be overwritten: choose another place for the output`);
  }
}
