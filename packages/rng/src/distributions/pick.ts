import type { Rng } from '../types.js';

/** One of `items`, each as likely as any other. */
export function pick<T>(rng: Rng, items: readonly T[]): T {
  if (items.length === 0) throw new RangeError('There is nothing to pick from an empty list.');
  return items[rng.int(0, items.length - 1)];
}

/** One of `items`, as likely as its share of `weights`. A weight of 0 is never picked. */
export function weightedPick<T>(rng: Rng, items: readonly T[], weights: readonly number[]): T {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const usable = total > 0 && total < Infinity && weights.every((weight) => weight >= 0);
  if (!usable || weights.length !== items.length) {
    throw new RangeError('Give one finite weight for each item, none negative and not all 0.');
  }
  let left = rng.float() * total;
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  // Rounding can carry `left` past the last weight.
  return items[index >= 0 ? index : weights.findLastIndex((weight) => weight > 0)];
}
