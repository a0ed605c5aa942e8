import type { Solution } from '@oddsmith/football-core';

/** The grid grows until its last row and column, which gather the rest, hold less than this. */
const REST = 0.01;
const MOST_COLUMNS = 10;

/** Scorelines as a grid small enough to read: team1's goals down (`ys`), team2's across (`xs`). */
export function scoreGrid(scorelines: Solution['scorelines']): {
  xs: string[];
  ys: string[];
  shares: number[][];
} {
  const atLeast = (team: number, least: number): number =>
    scorelines.reduce(
      (sum, { goals, probability }) => sum + (goals[team] >= least ? probability : 0),
      0,
    );
  const [ys, xs] = [0, 1].map((team) => {
    let last = 3;
    while (atLeast(team, last) >= REST && (team === 0 || last < MOST_COLUMNS)) last++;
    return Array.from({ length: last + 1 }, (_, goals) =>
      goals === last ? `${goals}+` : String(goals),
    );
  });
  const shares = ys.map(() => xs.map(() => 0));
  for (const { goals, probability } of scorelines) {
    shares[Math.min(goals[0], ys.length - 1)][Math.min(goals[1], xs.length - 1)] += probability;
  }
  return { xs, ys, shares };
}
