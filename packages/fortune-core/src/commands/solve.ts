import { blame, solveVerb } from '@oddsmith/kit';
import { withCommas } from '@oddsmith/rng/figures';
import { positionOf, totalOf } from '../position.js';
import type { Settings } from '../settings.js';
import { limitPassed, sizeOf } from '../solve/size.js';
import { isSolvable, solve, type Solution, type SolveOptions } from '../solve/solve.js';
import { fitsGeneralSolver, solveInGeneral } from './general-solver.js';
import { TABLE } from './settings.js';

/** As `solve`, for any rules. Those that the tuned solver declines go to that of @oddsmith/game. */
export async function solveTable(
  settings: Settings = {},
  options: SolveOptions = {},
): Promise<Solution> {
  const position = positionOf(settings);
  return isSolvable(position.rules) ? solve(settings, options) : solveInGeneral(position, options);
}

/** Whether `solveTable` will take a table on, told without any of its work. */
export function fitsSolver(settings: Settings, mostBytes: number): boolean {
  const position = positionOf(settings);
  if (!isSolvable(position.rules)) return fitsGeneralSolver(position, mostBytes);
  const size = sizeOf(position.rules, totalOf(position), position.order.length);
  return limitPassed(size, mostBytes) === undefined;
}

export const solveCommand = solveVerb({
  about: "each seat's exact chance of winning",
  example: '--coins 3,2,1',
  settings: TABLE,
  outcome: 'Winner',
  run: (settings, work) =>
    work.inWorker(solveTable, settings).catch(blame(work.command, ['coins'], {})),
  details: ({ states }) => [`States: ${withCommas(states)}`],
});
