// Refits FIT of football-core's constants.ts: pnpm fit SCORELINES.csv
// The file has the columns home_goals, away_goals and matches. Shots and the first half's share of
// goals are not in it, so they are held to the figures in real-games.ts.
import { createRng } from '@oddsmith/rng';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { FIT, type Fit } from '../../packages/football-core/src/constants.js';
import {
  distanceBetween,
  LEAGUE,
  unorderedShares,
} from '../../packages/football-core/src/real-games.js';
import { Chain } from '../../packages/football-core/src/rules.js';
import { DEFAULTS } from '../../packages/football-core/src/settings.js';
import { solveChain, type Solution } from '../../packages/football-core/src/solve/solve.js';
import { drawSquad } from '../../packages/football-core/src/squad.js';
import { improve } from './least-squares.js';

type Shares = Map<string, number>;

/** Pairs of squads, each solved exactly. They are the same pairs at every step. */
const PAIRS = 3000;
const STEPS = 3;
/** A mean that is 1% off weighs as much as a scoreline that is 1 point off. */
const MEAN_WEIGHT = 1;
const FREE = ['shotOdds', 'secondHalf', 'chasing', 'goalOdds', 'spread'] as const;

function readShares(file: string): Shares {
  const lines = readFileSync(file, 'utf8').trim().split(/\s*\n/);
  const [header, ...rows] = lines.map((line) =>
    line
      .replaceAll('"', '')
      .split(/[,;\t]/)
      .map((cell) => cell.trim()),
  );
  const columns = ['home_goals', 'away_goals', 'matches'].map((name) => header.indexOf(name));
  if (columns.includes(-1) || rows.length === 0) {
    throw new Error(`${file} needs rows under the columns home_goals, away_goals and matches.`);
  }
  return unorderedShares(
    rows.map((row, i) => {
      if (!columns.every((column) => /^\d+$/.test(row[column]))) {
        throw new Error(`Row ${i + 1} of ${file} needs whole numbers for its goals and matches.`);
      }
      const [home, away, count] = columns.map((column) => Number(row[column]));
      return { goals: [home, away], count };
    }),
  );
}

function predict(fit: Fit): { shares: Shares; shots: number; firstHalfShare: number } {
  const rng = createRng(8, 'xoshiro');
  const games = Array.from({ length: PAIRS }, () => {
    const squads = [0, 1].map(() => drawSquad(DEFAULTS.formation, null, rng, fit.spread));
    return solveChain(new Chain(fit).between(squads[0].players, squads[1].players));
  });
  const mean = (name: keyof Solution['means']): number =>
    games.reduce((sum, game) => sum + game.means[name], 0) / PAIRS;
  const scorelines = games.flatMap((game) =>
    game.scorelines.filter(({ probability }) => probability > 1e-7),
  );
  return {
    shares: unorderedShares(
      scorelines.map(({ goals, probability }) => ({ goals, count: probability })),
    ),
    shots: mean('shots'),
    firstHalfShare: mean('firstHalfGoals') / mean('goals'),
  };
}

function meanGoals(shares: Shares): number {
  return [...shares].reduce(
    (sum, [score, share]) => sum + share * score.split('-').reduce((a, b) => a + Number(b), 0),
    0,
  );
}

function refit(real: Shares): Fit {
  const fitOf = (values: number[]): Fit => ({
    ...FIT,
    ...Object.fromEntries(FREE.map((name, i) => [name, Number(values[i].toPrecision(4))])),
    onTarget: Number((LEAGUE.shotsOnTarget / LEAGUE.shots).toPrecision(4)),
  });
  const residuals = (values: number[]): number[] => {
    const { shares, shots, firstHalfShare } = predict(fitOf(values));
    const ratios = [
      meanGoals(shares) / meanGoals(real),
      shots / LEAGUE.shots,
      firstHalfShare / LEAGUE.firstHalfShare,
    ];
    return [
      ...[...real].map(([score, share]) => (shares.get(score) ?? 0) - share),
      ...ratios.map((ratio) => MEAN_WEIGHT * (ratio - 1)),
    ];
  };
  let values = FREE.map((name) => FIT[name]);
  for (let step = 0; step <= STEPS; step++) {
    if (step > 0) values = improve(values, residuals);
    console.error(
      `step ${step}: distance ${distanceBetween(predict(fitOf(values)).shares, real).toFixed(4)}`,
    );
  }
  return fitOf(values);
}

try {
  if (process.argv.length !== 3)
    throw new Error('Name one file of scorelines: pnpm fit SCORELINES.csv');
  console.log(refit(readShares(resolve(process.env.INIT_CWD ?? '', process.argv[2]))));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
