import type { ModelName } from "../inference/reader.ts";

/** What a text costs besides its length, in characters. The fast layer does much of its work once for each text. */
const BASE_COST: Record<ModelName, number> = { fast: 7, bert: 3, extras: 3 };

/**
 * Cuts texts into at most `count` shares of about equal work, each given as indices. Texts of like length stay
 * together, since only those can share a batch.
 */
export function sharesOf(texts: readonly string[], model: ModelName, count: number): number[][] {
  const costs = texts.map(({ length }) => BASE_COST[model] + length);
  const shareCost = costs.reduce((sum, cost) => sum + cost, 0) / count;
  const shares: number[][] = Array.from({ length: count }, () => []);
  let before = 0;
  for (const [index, cost] of [...costs.entries()].sort(([, a], [, b]) => a - b)) {
    shares[Math.floor((before + cost / 2) / shareCost)]?.push(index);
    before += cost;
  }
  return shares.filter((share) => share.length > 0);
}
