import { coinsOf, NAMES, sum, type Settings } from '../settings.js';
import { copyByRank, solveChain, WORK_VECTORS } from './chain.js';
import type { Level } from './level.js';
import { writePlan } from './plan.js';
import { checkSize, MOST_BYTES, rollsGuess, sizeOf, workOf } from './size.js';
import { Space, type Vector } from './space.js';

const PROMISED_BOUND = 1e-10;
/** What the residuals may add to a payoff's error. A chance has twice that, and rounding besides. */
const RESIDUAL_SHARE = 3e-11;
/** One roll's relative error: up to 11 rounded chances, products and sums, and the reward. */
const ROUNDING = 8 * Number.EPSILON;

export interface SolveOptions {
  /** Called with the share of the work that is done. */
  readonly onProgress?: (done: number) => void;
  /** Refuse a table that needs more memory than this. At most, and by default, 4 GB. */
  readonly mostBytes?: number;
}

export interface Solution {
  outcomes: { name: string; probability: number }[];
  errorBound: number;
  means: { rolls: number };
  states: number;
}

/** The chances of `exits[1]` onwards add up to 1, and what is over is the reward for each. */
function writeLosersPayoff(space: Space, exits: readonly Vector[], level: Level): void {
  const [loser, ...others] = exits.map((exit) => space.view(exit, level.states));
  loser.fill(-1);
  for (const payoffs of others) for (let i = 0; i < loser.length; i++) loser[i] += payoffs[i];
  for (let i = 0; i < loser.length; i++) loser[i] /= others.length;
}

/**
 * A payoff's error is the sum of the errors in the equations that a game passes through. Each roll
 * has its rounding, and one roll in each round has its level's residual.
 */
function payoffError(residuals: number[], largest: number, rolls: number, reward: number): number {
  const perRoll =
    ROUNDING * largest + Math.max(...residuals.map((residual, i) => residual / (i + 2)));
  const perLevel = sum(residuals.map((residual, i) => residual + (i + 2) * ROUNDING * largest));
  // `rolls` is itself only known to within the error over the reward.
  return (rolls * perRoll + perLevel) / (1 - perRoll / reward);
}

/** Each seat's chance of winning. Throws a RangeError at once if the table is too big. */
export function solve(settings: Settings = {}, options: SolveOptions = {}): Solution {
  const coins = coinsOf(settings);
  const size = sizeOf(coins);
  checkSize(size, Math.min(MOST_BYTES, options.mostBytes ?? MOST_BYTES));
  const space = new Space(size.bytes);
  const work = Array.from({ length: WORK_VECTORS }, () => space.take(size.vectorBytes));
  const planAddress = space.take(size.planBytes);
  const stores = size.exitBytes.map((bytes) => space.take(bytes));
  const exitsOf = ({ players, span }: Level): Vector[] =>
    Array.from({ length: players + 1 }, (_, j) => stores[players % 2] + 8 * span * j);

  const reward = 1 / rollsGuess(sum(coins));
  const [alone, ...levels] = size.levels;
  const allWork = sum(levels.map(workOf));
  const payoffs: number[] = [];
  let [largest, done] = [1, 0];
  space.view(exitsOf(alone)[1], alone.states).fill(1);

  const residuals = levels.map((level, i) => {
    const below = size.levels[i];
    const isTop = level.players === coins.length;
    const plan = writePlan(level, below, space.buffer, planAddress);
    const tolerance = level.players * RESIDUAL_SHARE * reward;
    let digits = 0;
    const residual = solveChain(
      space,
      { level, plan, exits: exitsOf(below), reward, work },
      {
        tolerance,
        onPayoffs(j, vector) {
          largest = Math.max(largest, space.largest(vector));
          if (isTop) payoffs[j] = space.view(vector)[level.placeOf(0, coins)];
          else copyByRank(level, space.view(vector), space.view(exitsOf(level)[j + 1]));
        },
        onResidual(residual) {
          digits = Math.min(1, Math.max(digits, Math.log(residual) / Math.log(tolerance)));
          options.onProgress?.((done + digits * workOf(level)) / allWork);
        },
      },
    );
    if (!isTop) writeLosersPayoff(space, exitsOf(level), level);
    done += workOf(level);
    return residual;
  });

  const rewarded = (sum(payoffs) - 1) / coins.length;
  const rolls = rewarded / reward;
  const errorBound = 2 * payoffError(residuals, largest, rolls, reward);
  if (!(errorBound >= 0 && errorBound <= PROMISED_BOUND)) {
    throw new Error(`The solver did not converge: its error bound is ${errorBound}.`);
  }
  const outcomes = payoffs.map((payoff, seat) => ({
    name: NAMES[seat],
    probability: Math.max(0, payoff - rewarded),
  }));
  return { outcomes, errorBound, means: { rolls }, states: size.states };
}
