import { requireSettings, requireWhole } from '@oddsmith/rng/check';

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

/** The size and the turns of `settings`, checked. */
export function cityOf(settings: Settings): { size: number; turns: number } {
  requireSettings(settings, '{ size: 5, turns: 5 }');
  const { size = DEFAULTS.size, turns = DEFAULTS.turns } = settings;
  return {
    size: requireWhole('The size of the city', size, 1, LIMITS.size),
    turns: requireWhole('The number of turns', turns, 1, LIMITS.turns),
  };
}
