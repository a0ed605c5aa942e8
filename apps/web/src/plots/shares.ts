import { barX, gridX, ruleX, ruleY, text, tickX } from '@observablehq/plot';
import {
  decimalsFor,
  decimalsWithin,
  percent,
  withCommas,
  type Simulated,
} from '@oddsmith/commands';
import type { Chart } from '../ui/figure.js';
import { across, BLUE, INK, MARGINS, ORANGE, upwards } from './style.js';

interface Bar {
  readonly name: string;
  readonly share: number;
  readonly low?: number;
  readonly high?: number;
  readonly exact?: number;
}

/** Bars of shares, with intervals and exact values where they have them. */
export function drawShares(label: string, bars: readonly Bar[], decimals: number): Chart['draw'] {
  const end = (bar: Bar): number => Math.max(bar.share, bar.high ?? 0, bar.exact ?? 0);
  const longest = Math.max(label.length, ...bars.map((bar) => bar.name.length));
  return (width) => ({
    ...MARGINS,
    marginLeft: 14 + 7.5 * longest,
    marginRight: 48 + 8 * decimals,
    height: 72 + (bars.length > 8 ? 26 : 38) * bars.length,
    x: across('Share (%)', {
      percent: true,
      domain: [0, 100 * Math.max(0.01, ...bars.map(end))],
      ticks: width / 120,
    }),
    y: upwards(label, { domain: bars.map((bar) => bar.name), padding: 0.28, tickSize: 0 }),
    marks: [
      gridX({ ticks: width / 120 }),
      barX(bars, { y: 'name', x: 'share', fill: BLUE, rx: 2 }),
      ruleX([0]),
      tickX(
        bars.filter((bar) => bar.exact !== undefined),
        { y: 'name', x: 'exact', stroke: ORANGE, strokeWidth: 4, inset: -4 },
      ),
      ruleY(
        bars.filter((bar) => bar.low !== undefined),
        { y: 'name', x1: 'low', x2: 'high', stroke: INK, strokeWidth: 1.5, marker: 'tick' },
      ),
      text(bars, {
        y: 'name',
        x: end,
        text: (bar: Bar) => percent(bar.exact ?? bar.share, decimals),
        textAnchor: 'start',
        dx: 8,
      }),
    ],
  });
}

export function interval({ low, high }: { low: number; high: number }, trials: number): string {
  return `${percent(low, decimalsFor(trials))} to ${percent(high, decimalsFor(trials))}`;
}

export function simulatedChart(label: string, { outcomes, trials }: Simulated): Chart {
  return {
    draw: drawShares(label, outcomes, Math.min(3, decimalsFor(trials) - 1)),
    table: {
      columns: [label, 'Count', '95% interval'],
      rows: outcomes.map((outcome) => [
        outcome.name,
        withCommas(outcome.count),
        interval(outcome, trials),
      ]),
    },
  };
}

export function solvedChart(
  label: string,
  solved: { outcomes: { name: string; probability: number }[]; errorBound: number },
): Chart {
  const { outcomes, errorBound } = solved;
  return {
    draw: drawShares(
      label,
      outcomes.map(({ name, probability }) => ({ name, share: probability })),
      2,
    ),
    table: {
      columns: [label, 'Chance'],
      rows: outcomes.map(({ name, probability }) => [
        name,
        percent(probability, decimalsWithin(errorBound)),
      ]),
    },
  };
}
