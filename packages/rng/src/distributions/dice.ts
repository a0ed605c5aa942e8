import { requireWhole } from '../check.js';
import type { Rng } from '../types.js';

/** The total of `count` dice, drawn one after the other. */
export function dice(rng: Rng, count: number, sides: number = 6): number {
  requireWhole('The number of dice', count, 0, 2 ** 20);
  let total = 0;
  for (let die = 0; die < count; die++) total += rng.int(1, sides);
  return total;
}
