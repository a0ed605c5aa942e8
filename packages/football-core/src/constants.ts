// Every tuning constant. docs/football-model.md says how they act.

/**
 * Raise `MODEL` whenever a seed gives other results, as it does after a change of rules or a refit.
 * Saved parts carry it, a league's too, so that parts made under two sets of rules never merge.
 */
export const MODEL = 3;

export interface Fit {
  /** Odds of a shot in a minute on the ball, when attack and defence are equally strong. */
  readonly shotOdds: number;
  /** Factor on those odds after half-time. */
  readonly secondHalf: number;
  /** Factor on them for a side that is behind. */
  readonly chasing: number;
  /** Odds that a shot on target goes in, when finishing and goalkeeping are equally good. */
  readonly goalOdds: number;
  /** Share of shots that are on target. */
  readonly onTarget: number;
  /** A default squad's level lies this far either side of `SQUAD.level`. */
  readonly spread: number;
}

/** Fitted to real leagues by `pnpm fit`; real-games.ts has the figures and their source. */
export const FIT: Fit = {
  shotOdds: 0.3867,
  secondHalf: 1.327,
  chasing: 1.263,
  goalOdds: 0.4563,
  onTarget: 0.3534,
  spread: 14.97,
};

/** Chosen by hand, so that balanced formations do best; sense.test.ts holds them to that. */
export const LINES = {
  /** What a midfielder adds to the attack, and to the defence, beside a specialist. */
  midfield: 0.4,
  /** What a goalkeeper adds to the defence, beside a defender. */
  goalkeeper: 1,
  /** What the midfield adds to control of the ball, on top of its share as ten outfield players. */
  playmaking: 0.1,
  /** How much more often an attacker shoots than a midfielder of the same skill. */
  attackerShots: 3,
  /** The share of skill that is lost as health falls from 100 to 0. */
  fatigue: 0.4,
} as const;

/** Chosen by hand, as are those below, to keep ratings mid-scale and a long tournament playable. */
export const SQUAD = {
  level: 65,
  /** A player's skill lies this far either side of the squad's level. */
  variety: 10,
  staffSkill: [30, 70],
} as const;

export const CALENDAR = { shortestGap: 2, longestGap: 5 } as const;

export const CONDITION = {
  /** The health that a game costs. */
  leastLoss: 12,
  mostLoss: 16,
  /** Below this health a player runs less and loses less in proportion, so no squad breaks down. */
  fullEffort: 86,
  /** Health restored on a rest day: this much, and so much more per point of the physio's skill. */
  rest: 2.5,
  restPerPhysioPoint: 0.03,
  /** The chance, per point of the coach's skill, that a rest day raises a player's skill. */
  trainingPerCoachPoint: 0.01,
  /** The chance that a game raises a player's skill. */
  learning: 0.01,
} as const;
