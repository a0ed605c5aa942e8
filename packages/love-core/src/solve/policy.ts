import { scaledRoot, wholeFactor } from '../roots.js';
import type { Point } from '../rules.js';
import type { Strategy } from '../settings.js';
import { longestDistance, type City } from './city.js';

/**
 * A lead as a whole number. Each square-free root is rounded once and distances are multiples of
 * those, so equal leads always have equal keys, and keys add without rounding.
 */
export interface Keys {
  /** The key of a distance of 1. */
  readonly one: number;
  /** The key of each distance, by its square. */
  readonly of: Float64Array;
}

/** The chance of winning, and the move to make, for every lead with some number of turns left. */
export interface Stage {
  /** Either the leads at which anything changes, or a grid of `reach` steps either side of 0. */
  readonly cells: Float64Array | { readonly step: number; readonly reach: number };
  readonly win: Float64Array | Float32Array;
  readonly move: Uint8Array;
}

/** A solved game, as plain data that can be sent to a worker. Its fields may change. */
export interface Policy {
  readonly size: number;
  readonly turns: number;
  readonly strategy: Strategy;
  readonly keys: Keys;
  readonly points: readonly (Point | null)[];
  /** By the number of turns left. */
  readonly stages: readonly Stage[];
}

/** What either method finds. */
export interface Solved {
  readonly stages: Stage[];
  readonly win: number;
  readonly tie: number;
  readonly errorBound: number;
}

export function keysFor(city: City, turns: number): Keys {
  let bits = 50;
  while ((turns * longestDistance(city.size) + 1) * 2 ** bits > 2 ** 50) bits--;
  const of = new Float64Array(city.squares[city.squares.length - 1] + 1);
  for (const square of city.squares.slice(1)) {
    const whole = wholeFactor(square);
    of[square] = whole * Number(scaledRoot(square / (whole * whole), BigInt(bits)));
  }
  return { one: 2 ** bits, of };
}

/** In a list of leads, the cell of the gap just below the lead at `index`. */
export function cellBelow(index: number): number {
  return 2 * index;
}

/** The cell of that lead itself. */
export function cellAt(index: number): number {
  return 2 * index + 1;
}

export function cellOf({ cells }: Stage, lead: number): number {
  if (!(cells instanceof Float64Array)) {
    return Math.max(0, Math.min(2 * cells.reach, Math.floor(lead / cells.step) + cells.reach));
  }
  let low = 0;
  for (let high = cells.length; low < high;) {
    const middle = (low + high) >> 1;
    if (cells[middle] < lead) low = middle + 1;
    else high = middle;
  }
  return low < cells.length && cells[low] === lead ? cellAt(low) : cellBelow(low);
}

/** The point to pick, or null for a random one. */
export function pointFor(policy: Policy, turnsLeft: number, lead: number): Point | null {
  const stage = policy.stages[turnsLeft];
  return policy.points[stage.move[cellOf(stage, lead)]];
}
