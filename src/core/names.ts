import type { Video } from "./comment.ts";
import { type Extras, spellingOf } from "./extras.ts";
import { fold } from "./fold.ts";
import { groupBy } from "./group.ts";

const DECORATION = /[^\p{L}\p{N}]|ー/gu;
/** A drawn-out last vowel, or an honorific that the model took for part of the name. */
const TAIL = /(?<=..)(ちゃん|さん|くん|さま|様)?[ぁぃぅぇぉっ]*$/u;
/** A shorter name turns up inside ordinary words, as ラム does in プログラム. */
const DISTINCTIVE = /.{4}|\p{Script=Han}{2}/u;
/** A title is clipped to about four characters that keep pieces of it: リゼロ, このすば, ごちうさ. */
const LONGEST_ABBREVIATION = 4;

function bare(text: string): string {
  return fold(text).replace(DECORATION, "");
}

/** Spelling variants share a key: ルナ, るなー and ﾙﾅぁぁ are one name. */
export function nameKey(spelling: string): string {
  return bare(spelling).replace(TAIL, "") || spelling;
}

/** Makes a test for whether a text mentions one of `names`. A distinctive one counts even if untagged. */
export function mentionTest(names: readonly string[]): (text: string, extras?: Extras) => boolean {
  const keys = new Set(names.map(nameKey));
  const distinctive = [...keys].filter((key) => DISTINCTIVE.test(key));
  return (text, extras) => {
    if (extras?.names.some((name) => keys.has(nameKey(spellingOf(text, name))))) return true;
    const searched = distinctive.length > 0 ? bare(text) : "";
    return distinctive.some((key) => searched.includes(key));
  };
}

/** Makes a test for whether a text names a work that the video's title and tags do not. In doubt, no. */
export function otherWorkTest({ title, tags }: Video): (text: string, extras: Extras) => boolean {
  const labels = [title, ...tags].map(bare).filter((label) => label.length > 1);
  const isOwn = (key: string) => {
    const pieces = key.length <= LONGEST_ABBREVIATION ? [key.slice(0, 2), key.slice(-2)] : [key];
    return labels.some((label) => key.includes(label) || pieces.some((piece) => label.includes(piece)));
  };
  return (text, { names }) =>
    labels.length > 0 &&
    names.some((name) => name.type === "work" && !isOwn(nameKey(spellingOf(text, name))));
}

export interface NameCount {
  key: string;
  /** The commonest first. */
  spellings: string[];
  /** How many comments the model found it in. */
  count: number;
}

/** The names in some comments' texts, the most mentioned first. */
export function countNames(texts: readonly string[], extras: ReadonlyMap<string, Extras>): NameCount[] {
  const mentions = [...groupBy(texts, (text) => text)].flatMap(([text, { length: copies }]) =>
    (extras.get(text)?.names ?? []).map((name) => ({ text, copies, spelling: spellingOf(text, name) })),
  );
  const comments = (group: typeof mentions) =>
    [...new Map(group.map(({ text, copies }) => [text, copies])).values()].reduce((a, b) => a + b);
  const spellings = [...groupBy(mentions, ({ spelling }) => spelling)]
    .map(([spelling, group]) => ({ spelling, group, count: comments(group) }))
    .sort((a, b) => b.count - a.count);
  return [...groupBy(spellings, ({ spelling }) => nameKey(spelling))]
    .map(([key, variants]) => ({
      key,
      spellings: variants.map(({ spelling }) => spelling),
      count: comments(variants.flatMap(({ group }) => group)),
    }))
    .sort((a, b) => b.count - a.count);
}
