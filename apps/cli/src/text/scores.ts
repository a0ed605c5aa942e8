import { scoreGrid } from '@oddsmith/commands';
import type { Solution } from '@oddsmith/football-core';
import { columns } from './layout.js';

export function renderScores(scorelines: Solution['scorelines']): string[] {
  const { xs, ys, shares } = scoreGrid(scorelines);
  const rows = shares.map((row, y) => [ys[y], ...row.map((share) => (100 * share).toFixed(2))]);
  return [
    "Scorelines in percent, team1's goals down and team2's across:",
    ...columns([['', ...xs], ...rows]),
  ];
}
