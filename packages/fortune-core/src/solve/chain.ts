// Solves one level, given the level below. See level.ts and plan.ts for the other words.
//
// payoff     A player's chance of winning, plus a small reward for each roll that is still to come.
//            Chances add up to 1, so what the payoffs have over that tells the mean number of rolls.
// distance   How many places after the mover a player sits. The mover's is 0.
// residual   How far a vector is from solving its equation.
// spare row  An extra row at the end of a vector, for the roll that takes every coin on the board.
//
// A roll moves everyone one place nearer to the turn. So it makes the payoffs at one distance from
// those at the distance before, and the mover's from the last. After a whole round the payoffs at the
// last distance are back to themselves: one linear equation, in a single vector.
import { bicgstab } from './bicgstab.js';
import { choose, type Level } from './level.js';
import type { Plan } from './plan.js';
import type { Space, Vector } from './space.js';

export const WORK_VECTORS = 6;
const MOST_RESTARTS = 20;
/** BiCGSTAB's own residual drifts from the true one, so it aims a little lower. */
const AIM = 0.9;
const EMPTY_BOARD = 0;
/** Given in place of the exits, it leaves their terms out. */
const NO_EXITS = 0;

export interface Chain {
  readonly level: Level;
  readonly plan: Plan;
  /** By distance, the payoffs once the mover is out. */
  readonly exits: readonly Vector[];
  readonly reward: number;
  readonly work: readonly Vector[];
}

export interface ChainOptions {
  readonly tolerance: number;
  /** Shown the payoffs at each distance, whenever a solution is checked. The last are the answer. */
  onPayoffs(distance: number, payoffs: Vector): void;
  onResidual(residual: number): void;
}

interface Copy {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

/** The copies that fill the spare row. Whoever takes the board has all that the others do not. */
function spareRowCopies(level: Level): Copy[] {
  const others = level.players - 1;
  const copies: Copy[] = [];
  for (let sum = others; sum < level.total; sum++) {
    const firstRank = choose(sum - 1, others);
    copies.push({
      from: level.rowAt(EMPTY_BOARD, level.total - sum) + firstRank,
      to: level.length + firstRank,
      length: choose(sum, others) - firstRank,
    });
  }
  return copies;
}

/** Returns the solution's largest residual. */
export function solveChain(space: Space, chain: Chain, options: ChainOptions): number {
  const { level, plan, exits, reward, work } = chain;
  const [guess, residuals, between, ...spare] = work;
  const copies = spareRowCopies(level);
  space.length = level.length;
  for (const vector of work) space.view(vector, level.span).fill(0);

  const roll = (from: Vector, to: Vector, exit: Vector, added: number): void => {
    const source = space.view(from, level.span);
    for (const copy of copies) source.copyWithin(copy.to, copy.from, copy.from + copy.length);
    for (let row = plan.start; row < plan.end;) {
      // WebAssembly returns a signed number, and an address can be past 2^31.
      row = space.kernel.workRow(row, from, to, exit, added) >>> 0;
    }
  };
  /** Unless it `pays`, a round has no exits and no rewards: it is the equation's linear part. */
  const round = (
    start: Vector,
    end: Vector,
    pays: boolean,
    onPayoffs?: ChainOptions['onPayoffs'],
  ): void => {
    let from = start;
    for (let distance = 0; distance < level.players; distance++) {
      // Two vectors take turns, so that the last roll writes to `end`.
      const rollsLeft = level.players - distance;
      const to = rollsLeft % 2 === 1 ? end : between;
      roll(from, to, pays ? exits[distance] : NO_EXITS, pays ? reward : 0);
      onPayoffs?.(distance, to);
      from = to;
    }
  };

  // The first guess is 0, so its residuals are what one round pays.
  round(guess, residuals, true);
  let largest = Infinity;
  for (let restart = 0; restart < MOST_RESTARTS && largest > options.tolerance; restart++) {
    bicgstab(space, {
      x: guess,
      r: residuals,
      spare,
      multiply(from, to) {
        round(from, to, false);
        space.mix(to, from, -1, to);
      },
      isGoodEnough(residual) {
        options.onResidual(residual);
        return residual <= AIM * options.tolerance;
      },
    });
    round(guess, residuals, true, options.onPayoffs);
    space.mix(residuals, residuals, -1, guess);
    largest = space.largest(residuals);
  }
  return largest;
}

/** Copies a vector into the order in which the level above reads it: by board, then by the rank of all coins. */
export function copyByRank(level: Level, from: Float64Array, to: Float64Array): void {
  const others = level.players - 1;
  /** By a sum, how many lists of the others' coins have that sum or less. */
  const listsUpTo = Array.from({ length: level.total + 1 }, (_, sum) => choose(sum, others));
  level.boards.forEach((_, board) => {
    const rows = listsUpTo.map((_, coins) => level.rowAt(board, coins));
    let written = level.starts[board];
    for (let inHands = level.players; inHands <= level.loose(board); inHands++) {
      for (let sum = others; sum < inHands; sum++) {
        const row = rows[inHands - sum];
        for (let rank = listsUpTo[sum - 1]; rank < listsUpTo[sum]; rank++)
          to[written++] = from[row + rank];
      }
    }
  });
}
