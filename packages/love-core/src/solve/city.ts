// What a turn can bring, with the city's symmetry taken out.
import { centreOf, pointsOf, squaredDistance, type Point } from '../rules.js';
import type { Strategy } from '../settings.js';

/** How many ways lead to a squared distance. */
export type Spread = readonly (readonly [square: number, ways: number])[];

/** A way to play a turn. */
export interface Move {
  /** Null for a point drawn at random. */
  readonly point: Point | null;
  /** The Player's distances, for the Love Interest on each kind of point. */
  readonly spreads: readonly Spread[];
}

export interface City {
  readonly size: number;
  /** The Rival's distances, for the Love Interest on each kind of point. */
  readonly rival: readonly Spread[];
  /** By lowest y, then lowest x. */
  readonly moves: readonly Move[];
  /** All the ways in which one move can turn out. */
  readonly ways: number;
  /** Every squared distance that occurs, in rising order. */
  readonly squares: readonly number[];
}

/** Points that turn into each other when the city is turned or mirrored are of one kind. */
export function kindOf([x, y]: Point, size: number): number {
  const [across, down] = [Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)];
  const [near, far] = [Math.min(across, down), Math.max(across, down)];
  return near * Math.ceil(size / 2) - (near * (near + 1)) / 2 + far;
}

function spreadBetween(from: readonly Point[], to: readonly Point[]): Spread {
  const ways = new Map<number, number>();
  for (const a of from) {
    for (const b of to) {
      const square = squaredDistance(a, b);
      ways.set(square, (ways.get(square) ?? 0) + 1);
    }
  }
  return [...ways].sort((a, b) => a[0] - b[0]);
}

export function surveyCity(size: number, strategy: Strategy): City {
  const points = pointsOf(size);
  const kinds: Point[][] = [];
  for (const point of points) (kinds[kindOf(point, size)] ??= []).push(point);
  const moveAt = (point: Point | null): Move => ({
    point,
    spreads: kinds.map((kind) => spreadBetween(point ? [point] : points, kind)),
  });
  const rival = kinds.map(([first]) => spreadBetween(points, [first]));
  const choices = {
    random: [null],
    centre: [centreOf(size)],
    optimal: kinds.map(([first]) => first),
  };
  return {
    size,
    rival,
    moves: choices[strategy].map(moveAt),
    ways: points.length ** (strategy === 'random' ? 3 : 2),
    squares: rival[0].map(([square]) => square),
  };
}

/** Calls `visit` for every pair of distances that a move can end in. */
export function eachOutcome(
  city: City,
  move: Move,
  visit: (playerSquare: number, rivalSquare: number, ways: number) => void,
): void {
  move.spreads.forEach((spread, kind) => {
    for (const player of spread) {
      for (const rival of city.rival[kind]) visit(player[0], rival[0], player[1] * rival[1]);
    }
  });
}

export function longestDistance(size: number): number {
  return Math.SQRT2 * (size - 1);
}
