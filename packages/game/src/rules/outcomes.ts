// Outcomes as the rows of a result.
import type { Outcome } from './rules.js';

/** The listed outcomes in their order, and then the others: numbers by size, and then text. */
export function rowOrder(listed: readonly Outcome[], met: Iterable<Outcome>): string[] {
  const all = [...met];
  const numbers = all.filter((outcome) => typeof outcome === 'number').sort((a, b) => a - b);
  const texts = all.filter((outcome) => typeof outcome === 'string').sort();
  return [...new Set([...listed, ...numbers, ...texts].map(String))];
}

/** Adds weights up by row: 1 and "1" are the same one. */
export function byRow(weights: Iterable<readonly [Outcome, number]>): Map<string, number> {
  const rows = new Map<string, number>();
  for (const [outcome, weight] of weights)
    rows.set(String(outcome), (rows.get(String(outcome)) ?? 0) + weight);
  return rows;
}

/** The weighted sum of the outcomes, or undefined unless there are some and all are numbers. */
export function sumOf(weights: readonly (readonly [Outcome, number])[]): number | undefined {
  if (weights.length === 0 || weights.some(([outcome]) => typeof outcome !== 'number'))
    return undefined;
  const rising = weights.toSorted(([a], [b]) => Number(a) - Number(b));
  return rising.reduce((sum, [outcome, weight]) => sum + Number(outcome) * weight, 0);
}
