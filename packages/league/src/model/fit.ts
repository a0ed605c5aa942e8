// Fits each club's levels to the games played: Poisson regression with a normal prior, by Newton's
// method. The curvature at the best fit says how sure the levels are (Laplace's approximation).
import {
  ANY_GOAL,
  Chain,
  FIT,
  HALF_TIME,
  MINUTES,
  rowOf,
  TEAM1_GOAL,
} from '@oddsmith/football-core/internal';
import { FORECAST, LEAGUE, type Forecast } from './constants.js';
import { attackOf, defenceOf, edgeOf, termsOf } from './league.js';
import type { League, Levels, Played, Term } from './league.js';
import { cholesky, solveLower, solveUpper } from './maths.js';

type Known = Omit<League, 'levels'>;

/** One side's part in one game. */
interface Evidence {
  readonly terms: readonly Term[];
  /** The goals that the two squads alone would lead one to expect. */
  readonly expected: number;
  /** Its goals, blended with the goals that its shots were worth. */
  readonly seen: number;
  readonly weight: number;
}

const MOST_STEPS = 60;
const CLOSE_ENOUGH = 1e-10;
/** A longer step could overshoot, where a score is far from anything expected. */
const LONGEST_STEP = 0.5;
/** The share of a game that a side spends behind, when it shoots more. */
const BEHIND = 0.26;

function expectedGoals({ limits }: Chain, side: number): number {
  const rateAt = (row: number): number =>
    side === 0 ? limits[row + TEAM1_GOAL] : limits[row + ANY_GOAL] - limits[row + TEAM1_GOAL];
  const whileLevel = HALF_TIME * (rateAt(rowOf(1, 0)) + rateAt(rowOf(MINUTES, 0)));
  return whileLevel * (1 + BEHIND * (FIT.chasing - 1));
}

/** Goals for each shot of a kind, in this file: leagues count their shots differently. */
function worthOf(played: readonly Played[], kind: 'shots' | 'shotsOnTarget'): number {
  let [goals, shots] = [0, 0];
  for (const game of played) {
    const counted = game[kind];
    if (!counted) continue;
    goals += game.goals[0] + game.goals[1];
    shots += counted[0] + counted[1];
  }
  return shots === 0 ? 0 : goals / shots;
}

function evidenceIn({ teams, played, neutral }: Known, forecast: Forecast): Evidence[] {
  const chain = new Chain();
  const kinds = [
    { kind: 'shots', share: forecast.shotShare, worth: worthOf(played, 'shots') },
    {
      kind: 'shotsOnTarget',
      share: forecast.onTargetShare,
      worth: worthOf(played, 'shotsOnTarget'),
    },
  ] as const;
  return played.flatMap((game) => {
    chain.between(teams[game.home].players, teams[game.away].players);
    const given = kinds.filter(({ kind, worth }) => game[kind] && worth > 0);
    return game.goals.map((goals, side) => ({
      terms: termsOf(game, side, teams.length, neutral),
      expected: expectedGoals(chain, side),
      seen: given.reduce(
        (seen, { kind, share, worth }) =>
          seen + share * (worth * (game[kind]?.[side] ?? 0) - goals),
        goals,
      ),
      weight: 1 + ((forecast.shotsWorth - 1) * given.length) / kinds.length,
    }));
  });
}

/** The precision of the levels before any game, with the clubs' spreads divided by `widening`. */
function priorOf({ hasSquad }: Known, forecast: Forecast, widening: number): number[][] {
  const size = 2 * hasSquad.length + 2;
  const precision = Array.from({ length: size }, () => new Array<number>(size).fill(0));
  hasSquad.forEach((isKnown, club) => {
    const scale = (isKnown ? LEAGUE.spreadWithSquads : 1) / widening;
    const [attack, defence] = [scale * forecast.attackSpread, scale * forecast.defenceSpread];
    const [a, d] = [attackOf(club), defenceOf(club)];
    const unshared = 1 - forecast.likeness ** 2;
    precision[a][a] = 1 / (unshared * attack * attack);
    precision[d][d] = 1 / (unshared * defence * defence);
    precision[a][d] = -forecast.likeness / (unshared * attack * defence);
    precision[d][a] = precision[a][d];
  });
  precision[size - 2][size - 2] = 1 / LEAGUE.scoringSpread ** 2;
  precision[size - 1][size - 1] = 1 / LEAGUE.homeSpread ** 2;
  return precision;
}

/** The levels of clubs that are just as strong as their squads. */
export function usualLevels(clubs: number, forecast: Forecast = FORECAST): Levels {
  return {
    best: [...new Array<number>(2 * clubs).fill(0), forecast.scoring, forecast.home],
    widening: 1,
  };
}

export function fitLevels(known: Known, forecast: Forecast = FORECAST): Levels {
  const evidence = evidenceIn(known, forecast);
  const withShots = known.played.filter((game) => game.shots ?? game.shotsOnTarget).length;
  const widening =
    1 + ((forecast.shotsWidening - 1) * withShots) / Math.max(1, known.played.length);
  const prior = priorOf(known, forecast, widening);
  const start = usualLevels(known.teams.length, forecast).best;
  let levels = [...start];
  let factor = cholesky(prior);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const curvature = prior.map((row) => [...row]);
    const slope = prior.map((row) =>
      row.reduce((sum, value, i) => sum + value * (start[i] - levels[i]), 0),
    );
    for (const { terms, expected, seen, weight } of evidence) {
      const rate = expected * edgeOf(terms, levels);
      for (const { level: i, weight: first } of terms) {
        slope[i] += weight * first * (seen - rate);
        for (const { level: j, weight: second } of terms)
          curvature[i][j] += weight * first * second * rate;
      }
    }
    factor = cholesky(curvature);
    const step = solveUpper(factor, solveLower(factor, slope));
    const length = Math.max(...step.map(Math.abs));
    if (length < CLOSE_ENOUGH) break;
    levels = levels.map((level, i) => level + step[i] * Math.min(1, LONGEST_STEP / length));
  }
  const best = levels.map((level, i) => (i < 2 * known.teams.length ? widening * level : level));
  return { best, cholesky: factor, widening };
}
