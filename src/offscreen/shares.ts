/** A text's cost, in characters: even an empty one has a first token and a row of scores. */
const costOf = (text: string): number => text.length + 3;

/**
 * Cuts texts into at most `count` shares of about equal work, each given as indices. Texts of like length stay
 * together, since only those can share a batch.
 */
export function sharesOf(texts: readonly string[], count: number): number[][] {
  const costs = texts.map(costOf);
  const shareCost = costs.reduce((sum, cost) => sum + cost, 0) / count;
  const shares: number[][] = Array.from({ length: count }, () => []);
  let before = 0;
  for (const [index, cost] of [...costs.entries()].sort(([, a], [, b]) => a - b)) {
    shares[Math.floor((before + cost / 2) / shareCost)]?.push(index);
    before += cost;
  }
  return shares.filter((share) => share.length > 0);
}
