import { type Comment, type Entry, inPlaybackOrder } from "./comment.ts";
import { fold } from "./normalise.ts";

/** A question mark changes the sense, and so does a long vowel inside a word. */
const DECORATION = /[^\p{L}\p{N}?]|(?<=[^a-z])w+(?=\P{L}*$)|ー+(?=[w\P{L}]*$)/gu;
/** Every digit of a number counts, but 888 is applause at any length. */
const REPEATS = /(\D+?|8)\1+/gu;
/** Said twice, anything shorter is another word: はは is not は. */
const PHRASE_LENGTH = 3;
/** Pasted texts differ in their endings, so long ones are compared by how they begin. */
const COMPARED_LENGTH = 20;

/** Near-duplicates share a key: かわいい, カワイイ！！ and かわいいいいｗｗ are one text. */
export function floodKey(text: string): string {
  const folded = fold(text.slice(0, 4 * COMPARED_LENGTH));
  const shorten = (run: string, part: string) => {
    if (part === "8") return run.slice(0, 3);
    return part.length >= PHRASE_LENGTH || part === "?" ? part : part + part;
  };
  return (folded.replace(DECORATION, "") || folded).replace(REPEATS, shorten).slice(0, COMPARED_LENGTH);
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

interface Thinning<T> {
  /** 0 keeps all. */
  limit: number;
  windowMs: number;
  /** The same for copies. */
  keyOf(entry: T): string;
}

/** Finds the copies past the limit, and the bursts that they leave open. `earlier` is by key. */
export function findFloods<T extends Entry>(
  entries: readonly T[],
  { limit, windowMs, keyOf }: Thinning<T>,
  earlier: ReadonlyMap<string, Burst>,
): { floods: Flood<T>[]; bursts: Map<string, Burst> } {
  const bursts = new Map<string, Burst>();
  const floods = new Map<Burst, Flood<T>>();
  for (const entry of limit > 0 ? inPlaybackOrder(entries) : []) {
    const { comment } = entry;
    const key = keyOf(entry);
    const last = bursts.get(key) ?? earlier.get(key);
    // A broadcast's history arrives late, so time can run backwards.
    const isOpen = last && Math.abs(comment.vposMs - last.openedAtMs) < windowMs;
    const burst = isOpen ? last : { openedAtMs: comment.vposMs, kept: [] };
    if (burst.kept.length < limit) bursts.set(key, { ...burst, kept: [...burst.kept, comment] });
    else if (floods.has(burst)) floods.get(burst)?.excess.push(entry);
    else floods.set(burst, { kept: burst.kept, excess: [entry] });
  }
  return { floods: [...floods.values()], bursts };
}
