import type { Solution } from '@oddsmith/football-core';
import { scoreGrid } from '@oddsmith/football-core/game';
import { cellText } from '@oddsmith/rng/figures';
import type { Chart } from '../ui/figure.js';
import { heatChart } from './heat.js';

export function scoresChart(scorelines: Solution['scorelines'], names: readonly string[]): Chart {
  const { xs, ys, shares, down } = scoreGrid(scorelines);
  const most = Math.max(...shares.flat());
  const cells = ys.flatMap((y, row) =>
    xs.map((x, i) => ({ x, y, heat: shares[row][i] / most, text: cellText(shares[row][i], 1) })),
  );
  return heatChart(names[1 - down], names[down], cells);
}
