import { both, Chain, solveChain } from '@oddsmith/football-core/internal';
import type { Pair, Solution } from '@oddsmith/football-core/internal';
import { roundsLeft } from '../season/schedule.js';
import { edgeOf, formsOf, weighted, type Fixture, type League } from './league.js';

export interface LeagueSolution {
  readonly fixtures: readonly {
    home: string;
    away: string;
    homeWin: number;
    draw: number;
    awayWin: number;
    expectedGoals: Pair<number>;
  }[];
  /** Of the arithmetic. The levels themselves are estimates. */
  readonly errorBound: number;
}

/** The exact odds of each game, between fresh squads at their best-fitting levels. */
export function solveLeague(
  league: League,
  fixtures: readonly Fixture[] = roundsLeft(league).flat(),
): LeagueSolution {
  const chain = new Chain();
  let errorBound = 0;
  const solved = fixtures.map((fixture) => {
    const [home, away] = [league.teams[fixture.home], league.teams[fixture.away]];
    const edges = weighted(league, fixture).terms.map((terms) => edgeOf(terms, league.levels.best));
    const solutions = formsOf(league).map((form) =>
      solveChain(chain.between(home.players, away.players, edges[0] * form, edges[1] / form)),
    );
    const mean = (figureOf: (solution: Solution) => number): number =>
      solutions.reduce((sum, solution) => sum + figureOf(solution), 0) / solutions.length;
    const [homeWin, draw, awayWin] = [0, 1, 2].map((i) =>
      mean(({ outcomes }) => outcomes[i].probability),
    );
    const expectedGoals = both((side) => mean((solution) => solution.expectedGoals[side]));
    errorBound = Math.max(errorBound, ...solutions.map((solution) => solution.errorBound));
    return { home: home.name, away: away.name, homeWin, draw, awayWin, expectedGoals };
  });
  return { fixtures: solved, errorBound };
}
