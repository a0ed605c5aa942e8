import type { Rng } from '../types.js';

/** True with the given probability. */
export function chance(rng: Rng, probability: number): boolean {
  if (!(probability >= 0 && probability <= 1)) {
    throw new RangeError(`A probability lies from 0 to 1, and ${probability} does not.`);
  }
  return rng.float() < probability;
}
