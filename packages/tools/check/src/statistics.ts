// Statistical tests of observed counts against expected probabilities.

export function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The chance that a chi-square variable exceeds `value`. Below 1e-15, the result may be 0. */
export function chiSquareTail(value: number, degrees: number): number {
  const half = value / 2;
  if (half > 300) return 0;
  // The series of the lower incomplete gamma function.
  let term =
    half ** (degrees / 2) * Math.exp(-half) * (degrees % 2 === 1 ? 1 / Math.sqrt(Math.PI) : 1);
  for (let factor = degrees / 2; factor > 0; factor--) term /= factor;
  let below = 0;
  for (let next = degrees / 2 + 1; next < half || term > 1e-18; next++) {
    below += term;
    term *= half / next;
  }
  return Math.max(0, 1 - below);
}

/** The log likelihood ratio of the counts under `other` against `chances`. */
export function logRatio(
  counts: readonly number[],
  other: readonly number[],
  chances: readonly number[],
): number {
  return total(
    counts.map((count, i) => (count === 0 ? 0 : count * Math.log(other[i] / chances[i]))),
  );
}

/** Like `logRatio`, with the alternative learnt from the counts (Krichevsky-Trofimov estimator). */
export function logRatioToAny(counts: readonly number[], chances: readonly number[]): number {
  let [ratio, seen] = [0, 0];
  counts.forEach((count, i) => {
    for (let same = 0; same < count; same++)
      ratio += Math.log((same + 0.5) / (seen++ + counts.length / 2) / chances[i]);
  });
  return ratio;
}

/** Chances estimated by simulation, and the number of games that were simulated. */
export interface Reference {
  readonly chances: readonly number[];
  readonly games: number;
}

/** If an expected count is below this, the far tail of the chi-square test cannot be trusted. */
const LEAST_EXPECTED = 100;
const MOST_LEARNT = 1e6;

/** An approximate upper bound on the p-value: how often a correct program is this far off. */
export function chanceOfCounts(counts: readonly number[], { chances, games }: Reference): number {
  const played = total(counts);
  if (
    played * Math.min(...chances) < LEAST_EXPECTED &&
    played <= MOST_LEARNT &&
    played < games / 10
  ) {
    // By Markov's inequality, luck gives a likelihood ratio of k no more than once in k times.
    return Math.min(
      1,
      Math.exp(
        -logRatioToAny(
          counts,
          chances.map((chance) => Math.max(chance, 1 / games)),
        ),
      ),
    );
  }
  // Simulated chances have their own sampling error, which adds to the variance.
  const spread = 1 + played / games;
  const squares = counts.map(
    (count, i) => (count - played * chances[i]) ** 2 / (played * Math.max(chances[i], 1 / games)),
  );
  return chiSquareTail(total(squares) / spread, counts.length - 1);
}
