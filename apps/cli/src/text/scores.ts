import type { Solution } from '@oddsmith/football-core';
import { columns } from './layout.js';

/** The grid grows until the last row and column, which gather the rest, hold less than this. */
const REST = 0.01;
const MOST_COLUMNS = 10;

/** Scorelines in percent, team1's goals down and team2's across. */
export function scoreGrid(scorelines: Solution['scorelines']): string[] {
  const share = (counts: (goals: readonly number[]) => boolean): number =>
    scorelines.reduce((sum, { goals, probability }) => sum + (counts(goals) ? probability : 0), 0);
  const [rows, across] = [0, 1].map((team) => {
    let last = 3;
    while (share((goals) => goals[team] >= last) >= REST && (team === 0 || last < MOST_COLUMNS))
      last++;
    return Array.from({ length: last + 1 }, (_, goals) =>
      goals === last ? `${goals}+` : String(goals),
    );
  });
  const cell = (row: number, column: number): string => {
    const inCell = ([goals1, goals2]: readonly number[]): boolean =>
      Math.min(goals1, rows.length - 1) === row && Math.min(goals2, across.length - 1) === column;
    return (100 * share(inCell)).toFixed(2);
  };
  return [
    "Scorelines in percent, team1's goals down and team2's across:",
    ...columns([
      ['', ...across],
      ...rows.map((label, row) => [label, ...across.map((_, column) => cell(row, column))]),
    ]),
  ];
}
