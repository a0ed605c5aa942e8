// Turns the games of a season into the observations that the regression is fitted to.
import { ANY_GOAL, Chain, FIT, HALF_TIME } from '@oddsmith/football-core/internal';
import { MINUTES, rowOf, TEAM1_GOAL } from '@oddsmith/football-core/internal';
import { LEAGUE, type Constants } from './constants.js';
import type { Clubs, Played } from './league.js';
import { attackOf, DAY_FORMS, defenceOf, homeOf, scoringOf } from './levels.js';
import { exp } from './maths.js';

export const DAYS_IN_YEAR = 365;
/** The share of a game that a side spends behind, when it shoots more. */
const BEHIND = 0.26;
const MEAN_FORM = (DAY_FORMS[0] + DAY_FORMS[1]) / 2;

/** A term of the regression: the index of a level that affects a side's goals, and its weight. */
export interface Term {
  readonly level: number;
  readonly weight: number;
}

/** One observation: one side's scoring in one game. */
export interface Evidence {
  readonly terms: readonly Term[];
  /** The goals expected from the two squads alone, before any levels are applied. */
  readonly expected: number;
  /** The side's goals, blended with the goals that its shots were worth. */
  readonly seen: number;
  /** The observation's weight, where 1 is a game on the latest day that has only goals. */
  readonly weight: number;
}

const MEASURES = ['shots', 'shotsOnTarget', 'xg'] as const;
type Measure = (typeof MEASURES)[number];

/** How a game's goals, shots and expected goals are combined into one observation. */
interface Blend {
  /** The weight of each measure. Goals have the remaining weight. */
  readonly shares: Partial<Record<Measure, number>>;
  readonly worth: number;
  readonly widening: number;
}

export function expectedGoals({ limits }: Chain, side: number): number {
  const rateAt = (row: number): number =>
    side === 0 ? limits[row + TEAM1_GOAL] : limits[row + ANY_GOAL] - limits[row + TEAM1_GOAL];
  const whileLevel = HALF_TIME * (rateAt(rowOf(1, 0)) + rateAt(rowOf(MINUTES, 0)));
  return MEAN_FORM * whileLevel * (1 + BEHIND * (FIT.chasing - 1));
}

/** Goals per shot (or other measure) in this season, since sources count shots differently. */
function goalsPer(measure: Measure, played: readonly Played[]): number {
  let goals = 0;
  let units = 0;
  for (const game of played) {
    const counted = game[measure];
    if (!counted) continue;
    goals += game.goals[0] + game.goals[1];
    units += counted[0] + counted[1];
  }
  return units === 0 ? 0 : goals / units;
}

/** Shots are ignored if there are expected goals, which already account for them. */
function blendOf(has: (measure: Measure) => boolean, forecast: Constants): Blend {
  const { shotShare, onTargetShare, shotsWorth, goalsWidening, shotsWidening } = forecast;
  if (has('xg'))
    return { shares: { xg: LEAGUE.xgShare }, worth: shotsWorth, widening: LEAGUE.xgWidening };
  const known = (Number(has('shots')) + Number(has('shotsOnTarget'))) / 2;
  return {
    shares: {
      shots: has('shots') ? shotShare : 0,
      shotsOnTarget: has('shotsOnTarget') ? onTargetShare : 0,
    },
    worth: 1 + known * (shotsWorth - 1),
    widening: goalsWidening + known * (shotsWidening - goalsWidening),
  };
}

export function evidenceIn({ teams, played }: Clubs, forecast: Constants): Evidence[] {
  const chain = new Chain();
  const rates = new Map(MEASURES.map((measure) => [measure, goalsPer(measure, played)]));
  const lastDay = played.reduce((last, { day = 0 }) => Math.max(last, day), 0);
  return played.flatMap((game) => {
    const { home, away, isNeutral, day = lastDay } = game;
    const has = (measure: Measure): boolean => Boolean(game[measure] && rates.get(measure));
    const { shares, worth, widening } = blendOf(has, forecast);
    const freshness = exp((-Math.LN2 * (lastDay - day)) / (DAYS_IN_YEAR * forecast.halfLife));
    const ground = isNeutral ? 0 : 0.5 / forecast.homeWidening;
    chain.between(teams[home].players, teams[away].players);
    return game.goals.map((goals, side) => {
      let seen = goals;
      for (const [measure, rate] of rates)
        seen += (shares[measure] ?? 0) * (rate * (game[measure]?.[side] ?? 0) - goals);
      const terms = [
        { level: attackOf(side === 0 ? home : away), weight: 1 / widening },
        { level: defenceOf(side === 0 ? away : home), weight: -1 / widening },
        { level: scoringOf(teams.length), weight: 1 },
        { level: homeOf(teams.length), weight: side === 0 ? ground : -ground },
      ];
      return { terms, expected: expectedGoals(chain, side), seen, weight: worth * freshness };
    });
  });
}
