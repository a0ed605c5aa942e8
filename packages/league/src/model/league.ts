// A league as the simulation and the solver take it: plain data, so that a worker can be sent it.
import { both, DEFAULTS, drawClubNames, drawTeams } from '@oddsmith/football-core/internal';
import type { Pair, Team } from '@oddsmith/football-core/internal';
import type { Rng } from '@oddsmith/rng';
import { LEAGUE } from './constants.js';
import { exp } from './maths.js';

export const CLUB_LIMITS = { fewest: 2, most: 64, usual: 20 } as const;

/** Clubs are given by their places in the league's list. */
export interface Fixture {
  readonly home: number;
  readonly away: number;
}

export interface Played extends Fixture {
  readonly goals: Pair<number>;
  readonly shots?: Pair<number>;
  readonly shotsOnTarget?: Pair<number>;
}

/**
 * What is known beyond the squads. In `best`, each club has an attacking and then a defending
 * level. The league's level of scoring and its home advantage come last.
 */
export interface Levels {
  readonly best: readonly number[];
  /** The Cholesky factor of their precision. Drawn clubs have none: their strength is known. */
  readonly cholesky?: readonly (readonly number[])[];
  /** What a draw from `sureness` is multiplied by. */
  readonly widening: number;
}

export interface League {
  readonly teams: readonly Team[];
  /** Which clubs have their own players, and not an average side. */
  readonly hasSquad: readonly boolean[];
  readonly played: readonly Played[];
  readonly levels: Levels;
  readonly neutral: boolean;
}

export const attackOf = (club: number): number => 2 * club;
export const defenceOf = (club: number): number => 2 * club + 1;

/** A level that bears on one side's goals in a game. */
export interface Term {
  readonly level: number;
  readonly weight: number;
}

export function termsOf(
  { home, away }: Fixture,
  side: number,
  clubs: number,
  neutral: boolean,
): Term[] {
  const us = side === 0 ? home : away;
  const them = side === 0 ? away : home;
  const ground = side === 0 ? 0.5 : -0.5;
  return [
    { level: attackOf(us), weight: 1 },
    { level: defenceOf(them), weight: -1 },
    { level: 2 * clubs, weight: 1 },
    { level: 2 * clubs + 1, weight: neutral ? 0 : ground },
  ];
}

/** A side's edge, for `Chain.between`. */
export function edgeOf(terms: readonly Term[], levels: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < terms.length; i++) sum += terms[i].weight * levels[terms[i].level];
  return exp(sum);
}

/** A game to come, with the terms of both sides' edges. */
export interface WeightedFixture extends Fixture {
  readonly terms: Pair<readonly Term[]>;
}

export function weighted({ teams, neutral }: League, fixture: Fixture): WeightedFixture {
  const terms = both((side) => termsOf(fixture, side, teams.length, neutral));
  return { home: fixture.home, away: fixture.away, terms };
}

const DAY_FORMS = [exp(LEAGUE.dayForm), exp(-LEAGUE.dayForm)];

/** The day's form, as equally likely factors on the home side's edge, which divide the away side's. */
export function formsOf({ levels }: League): number[] {
  return levels.cholesky ? DAY_FORMS : [1];
}

export function drawClubs(rng: Rng, count: number): Team[] {
  const formations = both(() => DEFAULTS.formation);
  return drawClubNames(rng, count).map((name) => ({ ...drawTeams(rng, { formations })[0], name }));
}
