import { requireWhole } from '../check.js';
import type { Rng } from '../types.js';

/** `count` of `items` in random order, none twice, by the Fisher-Yates shuffle. */
export function sample<T>(rng: Rng, items: readonly T[], count: number): T[] {
  requireWhole('The size of a sample', count, 0, items.length);
  const pool = [...items];
  for (let i = 0; i < count; i++) {
    const other = rng.int(i, pool.length - 1);
    [pool[i], pool[other]] = [pool[other], pool[i]];
  }
  return pool.slice(0, count);
}

/** A shuffled copy of `items`. */
export function shuffle<T>(rng: Rng, items: readonly T[]): T[] {
  return sample(rng, items, items.length);
}
