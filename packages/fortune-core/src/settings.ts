import type { RuleSettings } from './rules.js';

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

export interface Settings extends RuleSettings {
  /** Starting coins by seat. Under the usual rule, a seat with none is out. */
  readonly coins?: readonly number[];
  /** The fields that hold a coin at the start, a pile's once for each coin. */
  readonly startBoard?: readonly number[];
  /** The name of who rolls first. By default the first seat that is in. */
  readonly next?: string;
}

/** One name for each letter, so that seat order is alphabetical order. */
export const NAMES: readonly string[] = (
  'Abel Bert Carl Dirk Erni Fred Gerd Hans Inge Jana Karl Lena Mona ' +
  'Nils Olga Paul Quin Rita Sven Tina Ulla Vera Wolf Xena Yves Zora'
).split(' ');

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
