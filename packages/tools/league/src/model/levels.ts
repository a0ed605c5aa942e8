// The strengths in a league that its squads do not explain.
//
// level  The logarithm of a factor on a rate of scoring. Each club has an attacking and then a
//        defending level. The league's scoring level and home advantage come last in the array.
// edge   The factor on one side's rate of scoring in one game, from all the levels that affect it.
// form   On the day, one side is better than its levels say, and the other as much worse.
import { FORECAST, LEAGUE } from './constants.js';
import { exp, type Matrix } from './maths.js';

export interface Levels {
  readonly best: readonly number[];
  /**
   * The Cholesky factor of the precision matrix. Absent for drawn clubs: their levels are exact.
   */
  readonly cholesky?: Matrix;
}

export const attackOf = (club: number): number => 2 * club;
export const defenceOf = (club: number): number => 2 * club + 1;
export const scoringOf = (clubs: number): number => 2 * clubs;
export const homeOf = (clubs: number): number => 2 * clubs + 1;

/** The levels of clubs that are just as strong as their squads. */
export function usualLevels(clubs: number, home: number = FORECAST.home): number[] {
  return [...new Array<number>(2 * clubs).fill(0), 0, home];
}

export class Edges {
  private readonly factors: number[];
  private readonly scoring: number;
  /** The home side gains half of the advantage, and the away side loses half. */
  private readonly ground: number;

  constructor(levels: readonly number[]) {
    const clubs = levels.length / 2 - 1;
    this.factors = levels.map(exp);
    this.scoring = this.factors[scoringOf(clubs)];
    this.ground = Math.sqrt(this.factors[homeOf(clubs)]);
  }

  atHome(club: number, visitor: number, isNeutral: boolean = false): number {
    return this.against(club, visitor) * (isNeutral ? 1 : this.ground);
  }

  away(club: number, host: number, isNeutral: boolean = false): number {
    return this.against(club, host) / (isNeutral ? 1 : this.ground);
  }

  private against(us: number, them: number): number {
    return (this.scoring * this.factors[attackOf(us)]) / this.factors[defenceOf(them)];
  }
}

/** Equally likely forms. A form multiplies the home side's edge and divides the away side's. */
export const DAY_FORMS: readonly number[] = [exp(LEAGUE.dayForm), exp(-LEAGUE.dayForm)];

export function formsOf({ cholesky }: Levels): readonly number[] {
  return cholesky ? DAY_FORMS : [1];
}
