// Fits the levels to the games played: Poisson regression with a normal prior, by Newton's method.
// The Hessian at the best fit gives the levels' uncertainty (Laplace's approximation). With earlier
// seasons, each season's posterior is carried over as the prior of the next.
import { FORECAST, type Constants } from './constants.js';
import { evidenceIn, type Evidence } from './evidence.js';
import type { Clubs, EarlierSeason } from './league.js';
import { homeOf, scoringOf, type Levels } from './levels.js';
import { cholesky, exp, inverseFrom, solveLower, solveUpper } from './maths.js';
import { carriedOver, firstPrior, type Belief } from './prior.js';

const MOST_STEPS = 60;
const CLOSE_ENOUGH = 1e-10;
/** Caps a Newton step, which could overshoot if a score is far from what was expected. */
const LONGEST_STEP = 0.5;
/** The prior of a league-wide level is widened if the data is this many standard deviations off. */
const SURPRISING = 3;

function rateOf({ terms, expected }: Evidence, levels: readonly number[]): number {
  let sum = 0;
  for (const { level, weight } of terms) sum += weight * levels[level];
  return expected * exp(sum);
}

/** The log of the ratio of goals scored to goals expected, and the variance of that log. */
function excessOf(sides: readonly Evidence[], prior: Belief): { gap: number; variance: number } {
  // One goal is added to both, so that a few goalless games are no surprise.
  const seen = sides.reduce((sum, side) => sum + side.seen, 1);
  const expected = sides.reduce((sum, side) => sum + rateOf(side, prior.mean), 1);
  return { gap: Math.log(seen / expected), variance: 2 / (seen + expected) };
}

/**
 * Most leagues are alike, but an amateur league may have three times the goals, or no home
 * advantage. If the games contradict the prior of either level, that prior is widened to fit.
 */
function widened(prior: Belief, evidence: readonly Evidence[], clubs: number): Belief {
  const covariance = prior.covariance.map((row) => [...row]);
  const widen = (level: number, gap: number, variance: number): void => {
    const explained = SURPRISING ** 2 * (covariance[level][level] + variance);
    covariance[level][level] += Math.max(0, gap * gap - explained);
  };
  const groundOf = ({ terms }: Evidence): number =>
    Math.sign(terms.find(({ level }) => level === homeOf(clubs))?.weight ?? 0);
  const all = excessOf(evidence, prior);
  const [home, away] = [1, -1].map((ground) =>
    excessOf(
      evidence.filter((side) => groundOf(side) === ground),
      prior,
    ),
  );
  widen(scoringOf(clubs), all.gap, all.variance);
  widen(homeOf(clubs), home.gap - away.gap, home.variance + away.variance);
  return { ...prior, covariance };
}

function fitSeason(before: Belief, season: Clubs, forecast: Constants): Required<Levels> {
  const evidence = evidenceIn(season, forecast);
  const { mean, covariance } = widened(before, evidence, season.teams.length);
  const precision = inverseFrom(cholesky(covariance));
  let best = [...mean];
  for (let steps = 1; ; steps++) {
    const curvature = precision.map((row) => [...row]);
    const slope = precision.map((row) =>
      row.reduce((sum, value, i) => sum + value * (mean[i] - best[i]), 0),
    );
    for (const one of evidence) {
      const rate = rateOf(one, best);
      for (const { level: i, weight: first } of one.terms) {
        slope[i] += one.weight * first * (one.seen - rate);
        for (const { level: j, weight: second } of one.terms)
          curvature[i][j] += one.weight * first * second * rate;
      }
    }
    const factor = cholesky(curvature);
    const step = solveUpper(factor, solveLower(factor, slope));
    const length = Math.max(...step.map(Math.abs));
    if (length < CLOSE_ENOUGH || steps === MOST_STEPS) return { best, cholesky: factor };
    best = best.map((level, i) => level + step[i] * Math.min(1, LONGEST_STEP / length));
  }
}

/** `history` has the oldest season first. */
export function fitLevels(
  season: Clubs,
  history: readonly EarlierSeason[] = [],
  forecast: Constants = FORECAST,
): Levels {
  let prior = firstPrior(history[0] ?? season, forecast);
  history.forEach((earlier, i) => {
    const levels = fitSeason(prior, earlier, forecast);
    const belief = { mean: levels.best, covariance: inverseFrom(levels.cholesky) };
    prior = carriedOver(belief, earlier, history[i + 1] ?? season, earlier.yearsToNext, forecast);
  });
  return fitSeason(prior, season, forecast);
}
