import { requireSettings, requireWhole } from '@oddsmith/rng/check';

export const LIMITS = {
  seats: 26,
  coins: 1000,
  rounds: 1_000_000,
  /** Moves that part 1 lists: it keeps them all in memory. */
  moves: 500_000,
  games: 100_000_000,
  /** Coins at a table that is solved. Games with more last too long for doubles to prove 1e-10. */
  solvedCoins: 200,
} as const;

export const DEFAULTS = {
  /** The table of part 1. */
  evenCoins: [6, 6, 6, 6, 6, 6],
  /** The table of part 2, of `simulate` and of `solve`. */
  coins: [6, 5, 4, 3, 2, 1],
  rounds: 20,
  games: 10_000,
} as const;

export interface Settings {
  /** Starting coins by seat; the first seat rolls first. */
  readonly coins?: readonly number[];
}

/** One name for each letter, so that seat order is alphabetical order. */
export const NAMES: readonly string[] = (
  'Abel Bert Carl Dirk Erni Fred Gerd Hans Inge Jana Karl Lena Mona ' +
  'Nils Olga Paul Quin Rita Sven Tina Ulla Vera Wolf Xena Yves Zora'
).split(' ');

/** The coins of `settings`, checked. */
export function coinsOf(
  settings: Settings,
  otherwise: readonly number[] = DEFAULTS.coins,
): number[] {
  requireSettings(settings, '{ coins: [3, 2, 1] }');
  const coins = settings.coins ?? otherwise;
  requireWhole('The number of seats', coins.length, 2, LIMITS.seats);
  return Array.from(coins, (count) => requireWhole("A seat's coins", count, 1, LIMITS.coins));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
