import { requireWhole } from '@oddsmith/rng/check';

export const LIMITS = {
  size: 1000,
  turns: 1000,
  gamesInMatch: 20,
  solvedSize: 30,
  solvedTurns: 100,
} as const;

export const DEFAULTS = { size: 5, turns: 5, seed: 8 } as const;

export const STRATEGIES = ['random', 'centre', 'optimal'] as const;

export type Strategy = (typeof STRATEGIES)[number];

export interface Settings {
  readonly size?: number;
  readonly turns?: number;
  readonly strategy?: Strategy;
}

export function checkSize(size: number = DEFAULTS.size): number {
  return requireWhole('The size of the city', size, 1, LIMITS.size);
}

export function checkTurns(turns: number = DEFAULTS.turns): number {
  return requireWhole('The number of turns', turns, 1, LIMITS.turns);
}
