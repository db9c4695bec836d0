import { spellingOf } from "./extras.ts";
import { groupBy } from "./group.ts";
import { bare, nameKey, nameLetters } from "./names.ts";
import { fold, undisguise } from "./normalise.ts";
import type { Evidence } from "./row.ts";
import { segmenter } from "./segments.ts";
import { SubstringIndex } from "./substring-index.ts";

/** A name this long is no accident. A shorter one turns up inside other words, as ラム does in プログラム. */
const LONG_NAME = 4;
const SEPARATORS = /[^\p{L}\p{N}]/gu;
const HIRAGANA_ONLY = /^[ぁ-ゖー]+$/;
/** The segmenter takes a run of katakana or Latin letters that it does not know for one word, or for several. */
const INSIDE_A_RUN = /^([ァ-ヺー][ァ-ヺ]|[a-z][a-z])$/;

function isWordEdge(text: string, at: number): boolean {
  if (at === 0 || at >= text.length) return true;
  if (INSIDE_A_RUN.test(text.slice(at - 1, at + 1))) return false;
  return segmenter.segment(text).containing(at)?.index === at;
}

/** Keeps the length. With the Unicode classes in each name's own pattern, a hundred names took 0.3 s to compile. */
function blankSeparators(text: string): string {
  return text.replace(SEPARATORS, ({ length }) => " ".repeat(length));
}

/** Makes a test for whether a name stands in a text as a word of its own. */
function spellingTest(name: string): (text: string) => boolean {
  const isLong = nameKey(name).length >= LONG_NAME;
  const letters = [...(isLong ? nameKey(name) : nameLetters(name))];
  const gap = isLong ? "[ー ]*" : " *";
  const pattern = new RegExp(`(?:${letters.join(gap)})+[ーぁぃぅぇぉっw]*?(?![ーぁぃぅぇぉw])`, "gu");
  // Two hiragana are far more often grammar than a name that is usually written otherwise.
  const shunsHiragana = letters.length <= 2 && !HIRAGANA_ONLY.test(name);
  return (text) =>
    [...blankSeparators(fold(text)).matchAll(pattern)].some(({ index, 0: { length } }) => {
      const found = text.slice(index, index + length);
      if (isLong && found.search(SEPARATORS) < 0) return true;
      if (shunsHiragana && HIRAGANA_ONLY.test(found)) return false;
      return isWordEdge(text, index) && isWordEdge(text, index + length);
    });
}

/** Makes a function that gives the keys of those `names` that a comment mentions, tagged by the model or not. */
export function mentionFinder(names: readonly string[]): (comment: Evidence) => ReadonlySet<string> {
  const keys = new Set(names.map(nameKey));
  const candidates = new SubstringIndex<{ key: string; standsIn(text: string): boolean }>();
  for (const name of names.filter((name) => bare(name) !== "")) {
    candidates.add(nameKey(name), { key: nameKey(name), standsIn: spellingTest(name) });
  }
  return ({ comment, words, reading: { extras } }) => {
    const text = undisguise(words).toLowerCase();
    const spelt = [...candidates.find(bare(text))].filter(({ standsIn }) => standsIn(text));
    const tagged = (extras?.names ?? []).map((name) => nameKey(spellingOf(comment.text, name)));
    return new Set([...spelt.map(({ key }) => key), ...tagged.filter((key) => keys.has(key))]);
  };
}

export interface NameCount {
  key: string;
  /** The commonest first. Muting stores the first. */
  spellings: string[];
  /** How many comments muting it would hide. */
  count: number;
}

/** The `limit` names that the model found most often in some comments, the most mentioned first. */
export function countNames(comments: readonly Evidence[], limit: number): NameCount[] {
  const commonestFirst = (groups: Map<string, string[]>) =>
    [...groups].sort(([, a], [, b]) => b.length - a.length);
  const tagged = comments.flatMap(({ comment, reading }) =>
    (reading.extras?.names ?? []).map((name) => spellingOf(comment.text, name)),
  );
  const names = commonestFirst(groupBy(tagged, nameKey))
    .slice(0, limit)
    .map(([key, all]) => ({
      key,
      spellings: commonestFirst(groupBy(all, String)).map(([spelling]) => spelling),
    }));

  const findMentions = mentionFinder(names.map(({ spellings }) => spellings[0] ?? ""));
  const counts = new Map<string, number>();
  // A unit goes whole, so a name in one part counts for them all.
  for (const [shared, group] of groupBy(comments, ({ unit, comment }) => unit ?? comment.text)) {
    const distinct = typeof shared === "string" ? group.slice(0, 1) : group;
    for (const key of new Set(distinct.flatMap((comment) => [...findMentions(comment)]))) {
      counts.set(key, (counts.get(key) ?? 0) + group.length);
    }
  }
  return names
    .map((name) => ({ ...name, count: counts.get(name.key) ?? 0 }))
    .sort((a, b) => b.count - a.count);
}
