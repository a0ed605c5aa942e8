// Solves the states with one number of players, given those with one fewer.
//
// X[j] is the payoff of the player j places after the mover: their chance of winning, plus a small
// reward for every roll still to come. One roll turns X[j - 1] into X[j], and the last into X[0],
// so a whole round is one linear equation in a single vector.
import { allBoards } from './boards.js';
import { bicgstab } from './bicgstab.js';
import { choose, type Level } from './level.js';
import type { Plan } from './plan.js';
import type { Space, Vector } from './space.js';

export const WORK_VECTORS = 6;
const MOST_RESTARTS = 20;

export interface Chain {
  readonly level: Level;
  readonly plan: Plan;
  /** By j, the payoffs once the mover is out: the mover's own first. */
  readonly exits: readonly Vector[];
  readonly reward: number;
  readonly work: readonly Vector[];
}

export interface ChainOptions {
  readonly tolerance: number;
  /** Shown each X[j] of every checking round. The last round's are the solution. */
  onPayoffs(j: number, payoffs: Vector): void;
  onResidual(residual: number): void;
}

/** The runs that gather a vector's spare row: the empty board with all loose coins in hands. */
function spareRuns(level: Level): [to: number, from: number, length: number][] {
  const rest = level.players - 1;
  return Array.from({ length: level.total - rest }, (_, i) => {
    const sum = rest + i;
    const first = choose(sum - 1, rest);
    return [
      level.length + first,
      level.rowAt(0, level.total - sum) + first,
      choose(sum, rest) - first,
    ];
  });
}

/** Returns the largest amount by which the solution fails its equation. */
export function solveChain(space: Space, chain: Chain, options: ChainOptions): number {
  const { level, plan, exits, reward, work } = chain;
  const [x, r, p, v, t, between] = work;
  const runs = spareRuns(level);
  space.length = level.length;
  for (const vector of work) space.view(vector, level.span).fill(0);

  const roll = (from: Vector, to: Vector, exit: Vector, constant: number): void => {
    const at = from / 8;
    for (const [target, source, length] of runs)
      space.doubles.copyWithin(at + target, at + source, at + source + length);
    for (let row = plan.start; row < plan.end;)
      row = space.kernel.workRow(row, from, to, exit, constant) >>> 0;
  };
  /** Without payoffs, this is the equation's linear part alone. */
  const round = (
    start: Vector,
    end: Vector,
    withPayoffs: boolean,
    onPayoffs?: ChainOptions['onPayoffs'],
  ): void => {
    for (let j = 0, from = start; j < level.players; j++) {
      const to = (level.players - j) % 2 === 1 ? end : between;
      roll(from, to, withPayoffs ? exits[j] : 0, withPayoffs ? reward : 0);
      onPayoffs?.(j, to);
      from = to;
    }
  };
  const check = (): number => {
    round(x, r, true, options.onPayoffs);
    space.mix(r, r, -1, x);
    return space.largest(r);
  };

  // The first guess is 0, so its residual is what one round pays.
  round(x, r, true);
  let residual = Infinity;
  for (let restart = 0; restart < MOST_RESTARTS && residual > options.tolerance; restart++) {
    bicgstab(space, {
      x,
      r,
      spare: [p, v, t],
      multiply(from, to) {
        round(from, to, false);
        space.mix(to, from, -1, to);
      },
      isGoodEnough(size) {
        options.onResidual(size);
        return size <= 0.9 * options.tolerance;
      },
    });
    residual = check();
  }
  return residual;
}

/** Copies a vector of `level` into rank order, in which the level above reads it. */
export function copyByRank(level: Level, from: Float64Array, to: Float64Array): void {
  const { players } = level;
  const firsts = Array.from({ length: level.total + 1 }, (_, sum) => choose(sum, players - 1));
  allBoards().forEach((_, board) => {
    const loose = level.loose(board);
    const rows = firsts.map((_, coins) => level.rowAt(board, coins));
    let at = level.starts[board];
    for (let sum = players; sum <= loose; sum++) {
      for (let rest = players - 1; rest < sum; rest++) {
        for (let rank = firsts[rest - 1]; rank < firsts[rest]; rank++)
          to[at++] = from[rows[sum - rest] + rank];
      }
    }
  });
}
