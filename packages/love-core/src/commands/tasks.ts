// The solver's work, which runs in a worker.
import { blame, type Task, type TaskContext, type Work } from '@oddsmith/kit';
import { LIMITS } from '../settings.js';
import type { Policy } from '../solve/policy.js';
import { advise, solve, type Solution } from '../solve/solve.js';
import type { CitySettings } from './settings.js';

export type CitySolved = Omit<Solution, 'policy'>;

function withoutPolicy({ outcomes, errorBound, means, opening, method }: Solution): CitySolved {
  return { outcomes, errorBound, means, opening, method };
}

export function solveCity(city: CitySettings, context: TaskContext): CitySolved {
  return withoutPolicy(solve(city, context));
}

/** The solution, and the chance of winning after each first point. */
export function mapCity(
  city: CitySettings,
  context: TaskContext,
): { solved: CitySolved; wins: number[][] } {
  const solution = solve(city, context);
  return { solved: withoutPolicy(solution), wins: advise(solution.policy).wins };
}

function policyOf(city: CitySettings, context: TaskContext): Policy {
  return solve(city, context).policy;
}

export const TASKS = { solveCity, mapCity, policyOf };

export function solveInWorker<Answer>(
  task: Task<CitySettings, Answer>,
  { size, turns, strategy }: CitySettings,
  work: Work,
): Promise<Answer> {
  const atFault = size > LIMITS.solvedSize ? ['size', 'turns'] : ['turns', 'size'];
  // Without the solver there is no optimal play to simulate, and the centre is the next best thing.
  const instead = { strategy: strategy === 'random' ? strategy : 'centre' };
  return work
    .inWorker(task, { size, turns, strategy })
    .catch(blame(work.command, atFault, instead));
}

export function optimalPolicy(city: Omit<CitySettings, 'strategy'>, work: Work): Promise<Policy> {
  return solveInWorker(policyOf, { ...city, strategy: 'optimal' }, work);
}
