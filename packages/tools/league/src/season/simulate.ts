// Simulates many seasons. Tally keys are like `place 3 1` (club 3 came first) and `points 3 71`.
import { MODEL as FOOTBALL_MODEL } from '@oddsmith/football-core/internal';
import { digestOf, messageText } from '@oddsmith/kit';
import { blockStreams, isSequential } from '@oddsmith/rng';
import type { RngName, Seed, Simulation } from '@oddsmith/rng';
import { USUAL_POINTS, type Competition, type League, type Points } from '../model/league.js';
import { clubsOf, type Club } from './position.js';
import { Seasons } from './season.js';
import type { Tiebreak } from './table.js';

/** Raise this whenever a change to the league itself makes the same seed give different seasons. */
const OWN_MODEL = 2;
/** The version of Football's model when the league was first released. */
const FIRST_FOOTBALL_MODEL = 2;
/** Games are played by Football's model, so each change to that model adds 1000 to the version. */
const MODEL = 1000 * (FOOTBALL_MODEL - FIRST_FOOTBALL_MODEL) + OWN_MODEL;
/** Games per block of trials, assuming that every pair of clubs meets twice a season. */
const GAMES_IN_BLOCK = 32_768;
const RANGE = { low: 0.05, high: 0.95 } as const;

type Tally = Record<string, number>;

/** All that `merge` needs of a league. Parts saved by model 1 have only `clubs` and `digest`. */
export interface Basis {
  readonly clubs: readonly Club[];
  /** A hash of all the data that came from the files. */
  readonly digest: string;
  readonly competition?: Competition;
  readonly warnings?: readonly string[];
  readonly points?: Points;
}

export interface Prospect extends Club {
  readonly expectedPoints: number;
  readonly pointsLow: number;
  readonly pointsHigh: number;
  /** The number of seasons in which the club came first, second and so on. */
  readonly places: readonly number[];
}

export interface Prospects {
  readonly competition?: Competition;
  readonly means: { readonly goals: number };
  /** In the order of the table as it stands. */
  readonly teams: readonly Prospect[];
}

export type SeasonSummarizer = Pick<
  Simulation<Prospects>,
  'model' | 'outcomes' | 'blockSize' | 'summarize'
> & {
  counts(tally: Tally): { name: string; count: number }[];
  warnings(): string[];
};

export function basisOf(league: League, tiebreak: Tiebreak): Basis {
  const { teams, played, toCome, history, competition, warnings, relegated = [], points } = league;
  // The levels are left out: they follow from the rest, and their last bits may differ by machine.
  const digest = digestOf([teams, played, toCome, history, ...relegated]);
  return {
    clubs: clubsOf(league, tiebreak),
    digest,
    competition,
    warnings: warnings.map(messageText),
    ...(points && { points }),
  };
}

function gamesLeft({ toPlay, played }: Club, clubs: number): number {
  return toPlay ?? 2 * (clubs - 1) - played;
}

function prospectOf(basis: Basis, club: number, tally: Tally, seasons: number): Prospect {
  const { clubs } = basis;
  const [win] = basis.points ?? USUAL_POINTS;
  const { points } = clubs[club];
  const byGain = Array.from(
    { length: win * gamesLeft(clubs[club], clubs.length) + 1 },
    (_, gain) => tally[`points ${club} ${points + gain}`] ?? 0,
  );
  const pointsAt = (share: number): number => {
    let soFar = 0;
    return points + byGain.findIndex((count) => (soFar += count) >= share * seasons);
  };
  return {
    ...clubs[club],
    expectedPoints: byGain.reduce((sum, count, gain) => sum + count * (points + gain), 0) / seasons,
    pointsLow: pointsAt(RANGE.low),
    pointsHigh: pointsAt(RANGE.high),
    places: clubs.map((_, place) => tally[`place ${club} ${place + 1}`] ?? 0),
  };
}

/** Turns tallies into a result. It needs only the basis, so `merge` works without the files. */
export function seasonSummarizer(basis: Basis): SeasonSummarizer {
  const { clubs, competition, warnings = [] } = basis;
  const games = clubs.reduce((sum, one) => sum + one.played + gamesLeft(one, clubs.length), 0) / 2;
  const byPlace = [...clubs.keys()].sort((a, b) => clubs[a].place - clubs[b].place);
  return {
    model: MODEL,
    outcomes: byPlace.map((club) => clubs[club].name),
    blockSize: Math.floor(GAMES_IN_BLOCK / (clubs.length * (clubs.length - 1))),
    counts: (tally) =>
      byPlace.map((club) => ({ name: clubs[club].name, count: tally[`place ${club} 1`] ?? 0 })),
    summarize: (tally, seasons) => ({
      ...(competition && { competition }),
      means: { goals: tally.goals / (games * seasons) },
      teams: byPlace.map((club) => prospectOf(basis, club, tally, seasons)),
    }),
    warnings: () => [...warnings],
  };
}

/** Counts how often each club has had each value of a figure. */
class Counter {
  private readonly counts: Map<number, number>[] = [];

  constructor(private readonly figure: string) {}

  add(club: number, value: number): void {
    const counts = (this.counts[club] ??= new Map());
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }

  addTo(tally: Tally): void {
    this.counts.forEach((counts, club) => {
      for (const [value, count] of counts) tally[`${this.figure} ${club} ${value}`] = count;
    });
  }
}

export function createLeagueSimulation(
  league: League,
  tiebreak: Tiebreak,
  seed: Seed,
  rng: RngName,
): Simulation<Prospects> & SeasonSummarizer {
  const streamOf = blockStreams(seed, rng);
  const seasons = new Seasons(league, tiebreak);
  return {
    ...seasonSummarizer(basisOf(league, tiebreak)),
    engine: 'scalar',
    sequential: isSequential(rng),
    runBlock(block, trials) {
      const stream = streamOf(block);
      const places = new Counter('place');
      const points = new Counter('points');
      let goals = 0;
      for (let trial = 0; trial < trials; trial++) {
        const { standings, order } = seasons.play(stream);
        order.forEach((club, place) => {
          places.add(club, place + 1);
          points.add(club, standings[club].points);
          goals += standings[club].goalsFor;
        });
      }
      const tally = { goals };
      places.addTo(tally);
      points.addTo(tally);
      return tally;
    },
  };
}
