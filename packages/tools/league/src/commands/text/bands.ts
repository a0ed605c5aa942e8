// The chance of finishing in the top `count` places or, if `count` is negative, the bottom places.
import type { Simulated } from '@oddsmith/kit';
import { chanceText } from '@oddsmith/rng/figures';
import type { Basis, Prospect, Prospects } from '../../season/simulate.js';

export type SeasonsSimulated = Simulated<Prospects, Basis>;

/** An event that never occurred in n trials has a chance below 3/n, with 95% confidence. */
const RULE_OF_THREE = 3;

function sum(counts: readonly number[]): number {
  return counts.reduce((a, b) => a + b, 0);
}

export function placeShare({ places }: Prospect, count: number): number {
  return sum(count > 0 ? places.slice(0, count) : places.slice(count)) / sum(places);
}

/** "certain" and "impossible" are proved from the points still to be won, never by simulation. */
export function placeText(team: Prospect, count: number, decimals: number): string {
  const { places, bestPlace = 1, worstPlace = places.length } = team;
  const [first, last] = count > 0 ? [1, count] : [places.length + count + 1, places.length];
  if (bestPlace >= first && worstPlace <= last) return 'certain';
  if (bestPlace > last || worstPlace < first) return 'impossible';
  const share = placeShare(team, count);

  const unseen = RULE_OF_THREE / sum(places);
  return unseen < 0.5 ? chanceText(share, decimals, unseen) : 'unsure';
}

export function decimalsOf({ trials }: SeasonsSimulated): number {
  return trials < 1000 ? 0 : 1;
}
