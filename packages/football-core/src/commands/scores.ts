import { columns } from '@oddsmith/kit';
import { cellText } from '@oddsmith/rng/figures';
import type { Solution } from '../solve/solve.js';
import { DECIMALS } from '../text.js';

/** The grid grows until its last row and column, which gather the rest, hold less than this. */
const REST = 0.01;
const LEAST_LAST = 3;
const MOST_COLUMNS = 11;

export interface ScoreGrid {
  /** The team whose goals go down the grid: team1, unless team2's would not fit across. */
  readonly down: 0 | 1;
  /** The goals of each column and of each row. */
  readonly xs: string[];
  readonly ys: string[];
  readonly shares: number[][];
}

function goalLabels(scorelines: Solution['scorelines'], team: number): string[] {
  const atLeast = (least: number): number =>
    scorelines.reduce(
      (sum, { goals, probability }) => sum + (goals[team] >= least ? probability : 0),
      0,
    );
  let last = LEAST_LAST;
  while (atLeast(last) >= REST) last++;
  return [...Array.from({ length: last }, (_, goals) => String(goals)), `${last}+`];
}

/** Scorelines as a grid small enough to read. */
export function scoreGrid(scorelines: Solution['scorelines']): ScoreGrid {
  const labels = [0, 1].map((team) => goalLabels(scorelines, team));
  const down = labels[1].length > Math.max(MOST_COLUMNS, labels[0].length) ? 1 : 0;
  const [ys, xs] = [labels[down], labels[1 - down]];
  const shares = ys.map(() => xs.map(() => 0));
  for (const { goals, probability } of scorelines) {
    const row = Math.min(goals[down], ys.length - 1);
    shares[row][Math.min(goals[1 - down], xs.length - 1)] += probability;
  }
  return { down, xs, ys, shares };
}

export function renderScores(scorelines: Solution['scorelines']): string[] {
  const { down, xs, ys, shares } = scoreGrid(scorelines);
  const rows = shares.map((row, y) => [ys[y], ...row.map((share) => cellText(share, DECIMALS))]);
  return [
    `Scorelines in percent, team${down + 1}'s goals down and team${2 - down}'s across:`,
    ...columns([['', ...xs], ...rows]),
  ];
}
