import type { Rng } from '../types.js';

/** A normal variate, by Marsaglia's polar method. Its twin is dropped, so that no state hides here. */
export function normal(rng: Rng, mean: number = 0, deviation: number = 1): number {
  if (!(Number.isFinite(mean) && Number.isFinite(deviation) && deviation >= 0)) {
    throw new RangeError('Give a finite mean and a finite deviation that is not negative.');
  }
  for (;;) {
    const x = 2 * rng.float() - 1;
    const y = 2 * rng.float() - 1;
    const square = x * x + y * y;
    if (square > 0 && square < 1) {
      return mean + deviation * x * Math.sqrt((-2 * Math.log(square)) / square);
    }
  }
}
