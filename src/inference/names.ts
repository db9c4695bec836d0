import { NAME_TYPES, type NameSpan } from "../core/extras.ts";
import { MAX_TEXT_LENGTH } from "./config.ts";

/** Token boundaries cut through names, so the model tags each character of a token in a slot of its own. */
const SLOTS = 8;
const [OUTSIDE, BEGINS, CONTINUES, FIRST_TYPE] = [0, 1, 2, 3];
const SLOT_WIDTH = FIRST_TYPE + NAME_TYPES.length;
export const TAGS_PER_TOKEN = SLOTS * SLOT_WIDTH;

/** The model must be this sure of a name's exact extent. Less sure ones were mostly fragments of names. */
const LEAST_CHANCE = 0.3;

/** A link, which normalising drops whole, or one character with the marks that combine with it. */
const LINK_OR_CHARACTER = /https?:\/\/[!-~]+|.[\p{M}ﾞﾟ゛゜]*/gisu;

interface Origin {
  start: number;
  end: number;
}

export function likeliest<Name>(names: readonly Name[], chance: (index: number) => number): Name {
  return names[names.reduce((best, _, index) => (chance(index) > chance(best) ? index : best), 0)] as Name;
}

/**
 * Where each normalised character came from. Apart from respelling single characters, normalising only
 * drops things, so the two texts can be walked side by side. Blanks have no origin.
 */
function originsOf(text: string, normalised: readonly string[], normalise: (text: string) => string) {
  const sources: (Origin & { character: string })[] = [];
  let start = 0;
  for (const [piece] of text.slice(0, MAX_TEXT_LENGTH).matchAll(LINK_OR_CHARACTER)) {
    const end = start + [...piece].length;
    for (const character of normalise(piece)) if (character !== " ") sources.push({ character, start, end });
    start = end;
  }

  let next = 0;
  return normalised.map((character, index): Origin | undefined => {
    const found = sources.findIndex((source, at) => at >= next && source.character === character);
    const first = sources[found];
    if (!first) return undefined;
    next = found + 1;
    // The last character of a shortened run stands for the rest of it.
    if (normalised[index - 1] === character && normalised[index + 1] !== character) {
      while (sources[next]?.character === character && sources[next]?.start === sources[next - 1]?.end)
        next++;
    }
    return { start: first.start, end: sources[next - 1]?.end ?? first.end };
  });
}

/** The runs of characters that are probably a whole name, by their index. */
function nameRuns(tags: readonly Float32Array[]): number[][] {
  const chance = (index: number, tag: number) => tags[index]?.[tag] ?? 0;
  const runs: number[][] = [];
  for (const index of tags.keys()) {
    if (chance(index, OUTSIDE) >= 0.5) continue;
    const open = runs.at(-1);
    if (open?.at(-1) === index - 1 && chance(index, CONTINUES) >= chance(index, BEGINS)) open.push(index);
    else runs.push([index]);
  }
  return runs.filter((run) => {
    const inside = run.reduce((product, at, place) => product * chance(at, place ? CONTINUES : BEGINS), 1);
    return inside * (1 - chance((run.at(-1) ?? 0) + 1, CONTINUES)) >= LEAST_CHANCE;
  });
}

/** Reads one text's rows of the `names` output, `TAGS_PER_TOKEN` numbers for each token. */
export function decodeNames(
  text: string,
  tokens: readonly string[],
  table: Float32Array,
  normalise: (text: string) => string,
): NameSpan[] {
  // The first token is [CLS]. Only a run of unknown characters is longer than its slots.
  const pieces = tokens.map((token, index) => (index === 0 ? [] : [...token]));
  const tags = pieces.flatMap((characters, token) =>
    characters.map((_, slot) => {
      const at = token * TAGS_PER_TOKEN + Math.min(slot, SLOTS - 1) * SLOT_WIDTH;
      return table.subarray(at, at + SLOT_WIDTH);
    }),
  );
  const runs = nameRuns(tags);
  if (runs.length === 0) return [];

  const origins = originsOf(text, pieces.flat(), normalise);
  const names: NameSpan[] = [];
  for (const run of runs) {
    const placed = run.flatMap((index) => origins[index] ?? []);
    // One character can normalise to several, as ㈱ does, and those can fall in two runs.
    const start = Math.max(placed[0]?.start ?? 0, names.at(-1)?.end ?? 0);
    const end = placed.at(-1)?.end ?? 0;
    const votes = (type: number) => run.reduce((sum, at) => sum + (tags[at]?.[FIRST_TYPE + type] ?? 0), 0);
    if (start < end) names.push({ start, end, type: likeliest(NAME_TYPES, votes) });
  }
  return names;
}
