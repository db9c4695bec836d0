import { VALUES, type Value } from "./extras.ts";

/** With fewer opinions than this, a chart of six values shows only chance. */
export const MIN_OPINIONS = 20;
const MIN_GROUP = 5;
/** "Far more": this much more of one value's opinions is hidden than of the others'. */
const MIN_GAP = 0.3;
/** A two-proportion z-test, one-sided at 1 %, since five values are tested at once. */
const MIN_Z = 2.33;

export interface Share {
  shown: number;
  total: number;
}

/** A video's opinions by the value that they appeal to. */
export type Outlooks = Record<Value, Share>;

export function countOutlooks(opinions: readonly { value: Value; hidden: boolean }[]): Outlooks {
  const outlooks = Object.fromEntries(VALUES.map((value) => [value, { shown: 0, total: 0 }])) as Outlooks;
  for (const { value, hidden } of opinions) {
    outlooks[value].total++;
    if (!hidden) outlooks[value].shown++;
  }
  return outlooks;
}

export function sumOf(outlooks: Outlooks): Share {
  return Object.values(outlooks).reduce((a, b) => ({ shown: a.shown + b.shown, total: a.total + b.total }));
}

export interface Skew {
  value: Value;
  /** The hidden share of this value's opinions, and of all the others. */
  hidden: number;
  othersHidden: number;
}

/** The value whose opinions are hidden far more often than the rest, and beyond chance, if there is one. */
export function findSkew(outlooks: Outlooks): Skew | undefined {
  const all = sumOf(outlooks);
  if (all.total < MIN_OPINIONS) return undefined;
  const pooled = all.shown / all.total;
  const gapOf = ({ hidden, othersHidden }: Skew) => hidden - othersHidden;
  const skews = VALUES.flatMap((value) => {
    const { shown, total } = outlooks[value];
    const others = all.total - total;
    // "Other" is a remainder, not an outlook.
    if (value === "other" || Math.min(total, others) < MIN_GROUP) return [];
    const skew = { value, hidden: 1 - shown / total, othersHidden: 1 - (all.shown - shown) / others };
    const standardError = Math.sqrt(pooled * (1 - pooled) * (1 / total + 1 / others));
    return gapOf(skew) >= Math.max(MIN_GAP, MIN_Z * standardError) ? skew : [];
  });
  return skews.sort((a, b) => gapOf(b) - gapOf(a))[0];
}
