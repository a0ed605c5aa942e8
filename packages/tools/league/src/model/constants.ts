// The league's tuning constants. docs/league-model.md says how they act.

/** How a league learns from results. Levels are logarithms of factors on a rate of scoring. */
export interface Constants {
  /** The home side gains half of this, and the away side loses half. */
  readonly home: number;
  /** Standard deviations of clubs' attacking and defending levels around the average. */
  readonly attackSpread: number;
  readonly defenceSpread: number;
  /** The correlation of a club's two levels. */
  readonly likeness: number;
  /** The weights of shots on target and of all shots in a game's evidence. Goals have the rest. */
  readonly onTargetShare: number;
  readonly shotShare: number;
  /** A game with shot counts is worth this many games that have only goals. */
  readonly shotsWorth: number;
  /**
   * Factors that rescale the differences seen in goals, shots and home results. Shots need the
   * largest: a side that is behind shoots more, so shot counts differ less than strengths do.
   */
  readonly goalsWidening: number;
  readonly shotsWidening: number;
  readonly homeWidening: number;
  /** In years. Within a season, a game of this age has half the weight of the latest game. */
  readonly halfLife: number;
  /** Over a summer: the share of its levels that a club keeps, and the noise added, in spreads. */
  readonly clubKept: number;
  readonly summerSpread: number;
  /** A new club's starting gap below the average, and its uncertainty relative to the spread. */
  readonly newcomerGap: number;
  readonly newcomerSpread: number;
}

/** Fitted to real seasons by `pnpm backtest FOLDER --fit`. docs/league-model.md has the method. */
export const FORECAST: Constants = {
  home: 0.31,
  attackSpread: 0.27,
  defenceSpread: 0.29,
  likeness: 0.9,
  onTargetShare: 0.15,
  shotShare: 0.35,
  shotsWorth: 2.9,
  goalsWidening: 0.9,
  shotsWidening: 1.3,
  homeWidening: 1.1,
  halfLife: 1.8,
  clubKept: 0.95,
  summerSpread: 0.4,
  newcomerGap: 0.24,
  newcomerSpread: 0.7,
};

/** Not fitted, but chosen with the backtest's figures in view. */
export const LEAGUE = {
  /** Standard deviations of a season's scoring level and of its home advantage. */
  scoringSpread: 0.09,
  homeSpread: 0.05,
  /** The share of its scoring level and home advantage that a league keeps between seasons. */
  leagueKept: 0.8,
  /** How far above the average a relegated club starts. docs/league-model.md says why. */
  relegatedLead: 0.08,
  /** The equivalents of `shotShare` and `shotsWidening` for expected goals. */
  xgShare: 0.7,
  xgWidening: 1.15,
  /** The share of the spread between clubs that is left once their squads are known. */
  spreadWithSquads: 0.55,
  /** The standard deviation of the change in a club's levels over the rest of the season. */
  drift: 0.03,
  /**
   * In each game, a random side plays this much above its level, and the other as much below.
   * Estimated levels are closer together than true levels, and alone would give too many draws.
   */
  dayForm: 0.19,
  /** The change in log skill for each point of a video game's overall rating. */
  stretch: 0.032,
  /** The overall rating that is stretched to a skill of 100. */
  bestOverall: 95,
  /** The share of skill kept when playing one line out of position, two lines out, or in goal. */
  outOfPosition: [0.85, 0.7, 0.3],
} as const;
