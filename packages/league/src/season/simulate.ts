// Many seasons. A tally counts `place 3 1` (club 3 came first) and `points 3 71`.
import { blockStreams, isSequential } from '@oddsmith/rng';
import type { RngName, Seed, Simulation } from '@oddsmith/rng';
import type { League } from '../model/league.js';
import { roundsLeft } from './schedule.js';
import { playRounds } from './season.js';
import { POINTS, ranking, standingsOf, type Tiebreak } from './table.js';

const MODEL = 1;
const GAMES_IN_BLOCK = 32_768;
const RANGE = { low: 0.05, high: 0.95 } as const;

type Tally = Record<string, number>;

/** A club as it stands. */
export interface Club {
  readonly name: string;
  readonly played: number;
  readonly points: number;
  readonly goalDifference: number;
  readonly place: number;
}

export interface Prospect extends Club {
  readonly expectedPoints: number;
  readonly pointsLow: number;
  readonly pointsHigh: number;
  /** The seasons in which it came first, second and so on. */
  readonly places: readonly number[];
}

export interface Prospects {
  readonly means: { readonly goals: number };
  /** In the order of the table as it stands. */
  readonly teams: readonly Prospect[];
}

export type SeasonSummarizer = Pick<
  Simulation<Prospects>,
  'model' | 'outcomes' | 'blockSize' | 'summarize'
> & {
  counts(tally: Tally): { name: string; count: number }[];
};

export function clubsOf({ teams, played }: League, tiebreak: Tiebreak): Club[] {
  const standings = standingsOf(teams.length, played);
  const order = ranking(standings, played, tiebreak, [...teams.keys()]);
  return standings.map(({ played, points, goalsFor, goalsAgainst }, club) => ({
    name: teams[club].name,
    played,
    points,
    goalDifference: goalsFor - goalsAgainst,
    place: order.indexOf(club) + 1,
  }));
}

function prospectOf(clubs: readonly Club[], club: number, tally: Tally, seasons: number): Prospect {
  const mostPoints = 2 * (clubs.length - 1) * POINTS.win;
  const byPoints = Array.from(
    { length: mostPoints + 1 },
    (_, points) => tally[`points ${club} ${points}`] ?? 0,
  );
  const pointsAt = (share: number): number => {
    let soFar = 0;
    return byPoints.findIndex((count) => (soFar += count) >= share * seasons);
  };
  return {
    ...clubs[club],
    expectedPoints: byPoints.reduce((sum, count, points) => sum + count * points, 0) / seasons,
    pointsLow: pointsAt(RANGE.low),
    pointsHigh: pointsAt(RANGE.high),
    places: clubs.map((_, place) => tally[`place ${club} ${place + 1}`] ?? 0),
  };
}

/** All that turns tallies into a result. It needs no file, so `merge` can make it. */
export function seasonSummarizer(clubs: readonly Club[]): SeasonSummarizer {
  const games = clubs.length * (clubs.length - 1);
  const byPlace = [...clubs.keys()].sort((a, b) => clubs[a].place - clubs[b].place);
  return {
    model: MODEL,
    outcomes: byPlace.map((club) => clubs[club].name),
    blockSize: Math.floor(GAMES_IN_BLOCK / games),
    counts: (tally) =>
      byPlace.map((club) => ({ name: clubs[club].name, count: tally[`place ${club} 1`] ?? 0 })),
    summarize: (tally, seasons) => ({
      means: { goals: tally.goals / (games * seasons) },
      teams: byPlace.map((club) => prospectOf(clubs, club, tally, seasons)),
    }),
  };
}

export function createLeagueSimulation(
  league: League,
  tiebreak: Tiebreak,
  seed: Seed,
  rng: RngName,
): Simulation<Prospects> & SeasonSummarizer {
  const streamOf = blockStreams(seed, rng);
  const rounds = roundsLeft(league);
  return {
    ...seasonSummarizer(clubsOf(league, tiebreak)),
    engine: 'scalar',
    sequential: isSequential(rng),
    runBlock(block, seasons) {
      const stream = streamOf(block);
      const tally: Tally = {};
      const count = (name: string, more: number = 1): void => {
        tally[name] = (tally[name] ?? 0) + more;
      };
      for (let season = 0; season < seasons; season++) {
        const { standings, order } = playRounds(league, rounds, tiebreak, stream);
        order.forEach((club, place) => {
          count(`place ${club} ${place + 1}`);
          count(`points ${club} ${standings[club].points}`);
          count('goals', standings[club].goalsFor);
        });
      }
      return tally;
    },
  };
}
