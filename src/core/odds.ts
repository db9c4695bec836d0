/** The logarithm of the odds. The small sums keep it finite at 0 and 1. */
export function logit(probability: number): number {
  return Math.log((probability + 1e-4) / (1 - probability + 1e-4));
}

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
