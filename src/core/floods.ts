import { type Comment, type Entry, inPlaybackOrder } from "./comment.ts";
import { fold } from "./normalise.ts";
import type { Profile } from "./profile.ts";

const DECORATION = /[^\p{L}\p{N}]|ー|(?<=[^a-z])w+$/gu;
const REPEATS = /(.+?)\1+/gu;
/** Pasted texts differ in their endings, so long ones are compared by how they begin. */
const COMPARED_LENGTH = 20;

/** Near-duplicates share a key: かわいい, カワイイ！！ and かわいいいいｗｗ are one text. */
export function floodKey(text: string): string {
  const folded = fold(text.slice(0, 4 * COMPARED_LENGTH));
  return (folded.replace(DECORATION, "") || folded).replace(REPEATS, "$1").slice(0, COMPARED_LENGTH);
}

/** Near-duplicates within a window that the first of them opened. */
export interface Burst {
  openedAtMs: number;
  /** The copies that are within the limit. */
  kept: readonly Comment[];
}

export interface Flood<T> {
  kept: readonly Comment[];
  excess: T[];
}

/** Finds the copies past the limit, and the bursts that they leave open. `earlier` is by `floodKey`. */
export function findFloods<T extends Entry>(
  entries: readonly T[],
  { floodLimit, floodWindowSeconds }: Profile,
  earlier: ReadonlyMap<string, Burst>,
): { floods: Flood<T>[]; bursts: Map<string, Burst> } {
  const bursts = new Map<string, Burst>();
  const floods = new Map<Burst, Flood<T>>();
  for (const entry of floodLimit > 0 ? inPlaybackOrder(entries) : []) {
    const { comment } = entry;
    const key = floodKey(comment.text);
    const last = bursts.get(key) ?? earlier.get(key);
    // A broadcast's history arrives late, so time can run backwards.
    const isOpen = last && Math.abs(comment.vposMs - last.openedAtMs) < floodWindowSeconds * 1000;
    const burst = isOpen ? last : { openedAtMs: comment.vposMs, kept: [] };
    // A chat that the site sends again is no copy of itself.
    if (burst.kept.includes(comment)) continue;
    if (burst.kept.length < floodLimit) bursts.set(key, { ...burst, kept: [...burst.kept, comment] });
    else if (floods.has(burst)) floods.get(burst)?.excess.push(entry);
    else floods.set(burst, { kept: burst.kept, excess: [entry] });
  }
  return { floods: [...floods.values()], bursts };
}
