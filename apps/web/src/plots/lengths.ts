import { rectY, ruleY } from '@observablehq/plot';
import { binsOf, gamesIn, type Length } from '@oddsmith/kit';
import { withCommas } from '@oddsmith/rng/figures';
import type { Chart } from '../ui/figure.js';
import { across, BLUE, MARGINS, upwards } from './style.js';

const BINS = 50;

export function lengthsChart(lengths: readonly Length[], label: string): Chart {
  const bins = binsOf(lengths, BINS);
  const games = gamesIn(lengths);
  const bars = bins
    .filter(({ to }) => to < Infinity)
    .map(({ from, to, count }) => ({ left: from - 0.5, right: to + 0.5, share: count / games }));
  const span = bars[bars.length - 1].right - bars[0].left;
  return {
    draw: (width) => ({
      ...MARGINS,
      height: 240,
      x: across(label, { ticks: Math.min(span, width / 110), tickFormat: '~s' }),
      y: upwards('Games (%)', { percent: true, grid: true }),
      marks: [
        rectY(bars, { x1: 'left', x2: 'right', y: 'share', fill: BLUE, insetRight: 1 }),
        ruleY([0]),
      ],
    }),
    table: {
      columns: [label, 'Games'],
      rows: bins.map((bin) => [bin.label, withCommas(bin.count)]),
    },
  };
}
