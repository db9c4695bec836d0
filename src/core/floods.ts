import { type Entry, inPlaybackOrder } from "./comment.ts";
import { fold } from "./fold.ts";
import { groupBy, splitIntoRuns } from "./group.ts";

const DECORATION = /[^\p{L}\p{N}]|ー|(?<=[^a-z])w+$/gu;
const REPEATS = /(.+?)\1+/gu;
/** Pasted texts differ in their endings, so long ones are compared by how they begin. */
const COMPARED_LENGTH = 20;

/** Near-duplicates share a key: かわいい, カワイイ！！ and かわいいいいｗｗ are one text. */
export function floodKey(text: string): string {
  const folded = fold(text.slice(0, 4 * COMPARED_LENGTH));
  return (folded.replace(DECORATION, "") || folded).replace(REPEATS, "$1").slice(0, COMPARED_LENGTH);
}

/** Groups near-duplicates into windows, each opened by its first copy. */
export function findBursts<T extends Entry>(entries: readonly T[], windowMs: number): T[][] {
  return [...groupBy(inPlaybackOrder(entries), ({ comment }) => floodKey(comment.text)).values()].flatMap(
    (copies) =>
      splitIntoRuns(copies, (copy, _, first) => copy.comment.vposMs - first.comment.vposMs < windowMs),
  );
}
