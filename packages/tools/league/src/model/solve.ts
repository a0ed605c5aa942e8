// The exact odds of games, between fresh squads at their best-fitting levels.
import { both, Chain, solveChain } from '@oddsmith/football-core/internal';
import type { Pair, Solution } from '@oddsmith/football-core/internal';
import { expectedGoals as goalsOfSquad } from './evidence.js';
import type { Clubs, Fixture } from './league.js';
import { Edges, formsOf, type Levels } from './levels.js';

export interface GameOdds {
  readonly home: string;
  readonly away: string;
  readonly homeWin: number;
  readonly draw: number;
  readonly awayWin: number;
  readonly expectedGoals: Pair<number>;
  readonly neutral?: true;
}

export interface ScoreOdds {
  /** The likeliest first. */
  readonly scorelines: readonly { readonly goals: Pair<number>; readonly probability: number }[];
  /** The chance that the total goals exceed 0.5, 1.5 and so on. */
  readonly over: Readonly<Record<string, number>>;
  readonly bothScore: number;
}

export interface Odds {
  readonly fixtures: readonly GameOdds[];
  /** Bounds the numerical error only. The levels themselves are estimates. */
  readonly errorBound: number;
}

type Rated = Pick<Clubs, 'teams'> & { readonly levels: Levels };

/** The highest line in `over` is `least`, or `timesMean` times the mean goals if that is more. */
const OVER_LINES = { least: 6.5, timesMean: 2 };

/** Above this many expected goals for a side, the chance per minute saturates and goals run low. */
export const MOST_GOALS = 10;

export function isBeyondModel({ teams, levels }: Rated): boolean {
  const edges = new Edges(levels.best);
  const chain = new Chain();
  return teams.some((us, home) =>
    teams.some((them, away) => {
      const goals =
        goalsOfSquad(chain.between(us.players, them.players), 0) * edges.atHome(home, away);
      return home !== away && goals > MOST_GOALS;
    }),
  );
}

/** Calls `visit` with the game's Markov chain for each of the equally likely forms. */
export function eachDay<T>(
  { teams, levels }: Rated,
  { home, away, isNeutral }: Fixture,
  visit: (chain: Chain) => T,
): T[] {
  const edges = new Edges(levels.best);
  const homeEdge = edges.atHome(home, away, isNeutral);
  const awayEdge = edges.away(away, home, isNeutral);
  const chain = new Chain().between(teams[home].players, teams[away].players);
  return formsOf(levels).map((form) => visit(chain.withEdges(homeEdge * form, awayEdge / form)));
}

export function solveGames(league: Rated, games: readonly Fixture[]): Odds {
  let errorBound = 0;
  const fixtures = games.map((game) => {
    const days = eachDay(league, game, solveChain);
    const mean = (figureOf: (day: Solution) => number): number =>
      days.reduce((sum, day) => sum + figureOf(day), 0) / days.length;
    const [homeWin, draw, awayWin] = [0, 1, 2].map((i) =>
      mean(({ outcomes }) => outcomes[i].probability),
    );
    const expectedGoals = both((side) => mean((day) => day.expectedGoals[side]));
    errorBound = Math.max(errorBound, ...days.map((day) => day.errorBound));
    const [home, away] = [game.home, game.away].map((club) => league.teams[club].name);
    return {
      home,
      away,
      homeWin,
      draw,
      awayWin,
      expectedGoals,
      ...(game.isNeutral && { neutral: true as const }),
    };
  });
  return { fixtures, errorBound };
}

export function solveScores(league: Rated, game: Fixture): ScoreOdds {
  const days = eachDay(league, game, solveChain);
  const byScore = new Map<string, { goals: Pair<number>; probability: number }>();
  for (const { goals, probability } of days.flatMap((day) => day.scorelines)) {
    const soFar = byScore.get(goals.join())?.probability ?? 0;
    byScore.set(goals.join(), { goals, probability: soFar + probability / days.length });
  }
  const scorelines = [...byScore.values()].sort((a, b) => b.probability - a.probability);
  const chanceThat = (holds: (home: number, away: number) => boolean): number =>
    scorelines.reduce((sum, one) => sum + (holds(...one.goals) ? one.probability : 0), 0);
  const highest = Math.max(OVER_LINES.least, OVER_LINES.timesMean * days[0].means.goals);
  const over: Record<string, number> = {};
  for (let line = 0.5; line <= highest; line++)
    over[line] = chanceThat((home, away) => home + away > line);
  return { scorelines, over, bothScore: chanceThat((home, away) => home > 0 && away > 0) };
}
