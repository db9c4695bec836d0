import { type Comment, type Entry, inPlaybackOrder } from "./comment.ts";
import { groupBy, splitIntoRuns } from "./group.ts";

const ART_COMMANDS = new Set(["ca", "ender", "full", "patissier"]);
export const LAYER_GAP_MS = 1000;
const BLANKS = /[\s\p{Default_Ignorable_Code_Point}]/gu;
// Half-width kana, Greek and Cyrillic are left out: in art they are strokes, not words.
const NOT_WORDS = /[^ぁ-ゖァ-ヺー\p{Script=Han}a-zａ-ｚ]/giu;

export function isMostlySymbols(text: string): boolean {
  const marks = text.replace(BLANKS, "");
  return marks.replace(NOT_WORDS, "").length * 2 <= marks.length;
}

export function isArtLayer({ text, commands }: Comment): boolean {
  return (
    commands.some((command) => ART_COMMANDS.has(command)) || (text.includes("\n") && isMostlySymbols(text))
  );
}

/** Comment art is drawn with many comments that only make sense together. Finds those sets. */
export function findArtPieces<T extends Entry>(entries: readonly T[]): T[][] {
  const layers = inPlaybackOrder(entries.filter(({ comment }) => isArtLayer(comment)));
  return [...groupBy(layers, ({ comment }) => comment.userId).values()].flatMap((byPoster) =>
    splitIntoRuns(
      byPoster,
      (layer, previous) => layer.comment.vposMs - previous.comment.vposMs <= LAYER_GAP_MS,
    ),
  );
}
