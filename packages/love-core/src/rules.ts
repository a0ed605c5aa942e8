import { Lead } from './lead.js';

/** Column and row, both from 0. */
export type Point = readonly [x: number, y: number];

export type Winner = 'player' | 'rival' | 'tie';

export interface Turn {
  player: Point;
  rival: Point;
  love: Point;
  playerDistance: number;
  rivalDistance: number;
}

/** The square of a distance is a whole number, which is what keeps ties exact. */
export function squaredDistance(a: Point, b: Point): number {
  const across = a[0] - b[0];
  const down = a[1] - b[1];
  return across * across + down * down;
}

export function isInside(point: Point, size: number): boolean {
  return point.length === 2 && point.every((at) => Number.isInteger(at) && at >= 0 && at < size);
}

export function centreOf(size: number): Point {
  const middle = Math.floor((size - 1) / 2);
  return [middle, middle];
}

/** Every point of a city, by lowest y and then lowest x. */
export function pointsOf(size: number): Point[] {
  return Array.from({ length: size * size }, (_, at) => [at % size, Math.floor(at / size)]);
}

export function scoreTurn(player: Point, rival: Point, love: Point): Turn {
  return {
    player,
    rival,
    love,
    playerDistance: Math.sqrt(squaredDistance(player, love)),
    rivalDistance: Math.sqrt(squaredDistance(rival, love)),
  };
}

/** The lower score wins. */
export function winnerOf(turns: readonly Turn[]): Winner {
  const lead = new Lead();
  for (const { player, rival, love } of turns) {
    lead.add(squaredDistance(player, love), squaredDistance(rival, love));
  }
  const sign = lead.sign();
  return sign > 0 ? 'player' : sign < 0 ? 'rival' : 'tie';
}
