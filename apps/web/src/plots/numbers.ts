// Outcomes that are numbers.
import { lineY, rectY, ruleY } from '@observablehq/plot';
import type { Chart } from '../ui/figure.js';
import { across, BLUE, MARGINS, ORANGE, upwards } from './style.js';

export interface NumberShare {
  readonly value: number;
  readonly share: number;
  readonly atLeast: number;
}

/** At either end, bars so much lower than the highest could not be seen, and are left out. */
const LOWEST_BAR = 1e-3;

function withoutTails(all: readonly NumberShare[]): NumberShare[] {
  const sorted = all.toSorted((a, b) => a.value - b.value);
  const highest = sorted.reduce((most, { share }) => Math.max(most, share), 0);
  const isSeen = ({ share }: NumberShare): boolean => share >= LOWEST_BAR * highest;
  return sorted.slice(sorted.findIndex(isSeen), sorted.findLastIndex(isSeen) + 1);
}

function frameOf(
  points: readonly NumberShare[],
  width: number,
  label: string,
): ReturnType<Chart['draw']> {
  return {
    ...MARGINS,
    height: 240,
    x: across('Outcome', { ticks: Math.min(points.length, width / 90), inset: 6 }),
    y: upwards(label, { percent: true, grid: true, zero: true }),
  };
}

export function drawHistogram(all: readonly NumberShare[]): Chart['draw'] {
  const points = withoutTails(all);
  const gaps = points.slice(1).map(({ value }, i) => value - points[i].value);
  const half = gaps.length === 0 ? 0.4 : 0.4 * gaps.reduce((least, gap) => Math.min(least, gap));
  return (width) => ({
    ...frameOf(points, width, 'Games (%)'),
    marks: [
      // The stroke keeps a bar that is thinner than a pixel in sight.
      rectY(points, {
        x1: ({ value }) => value - half,
        x2: ({ value }) => value + half,
        y: 'share',
        fill: BLUE,
        stroke: BLUE,
      }),
      ruleY([0]),
    ],
  });
}

export function drawAtLeast(all: readonly NumberShare[]): Chart['draw'] {
  const points = withoutTails(all);
  return (width) => ({
    ...frameOf(points, width, 'At least (%)'),
    marks: [
      lineY(points, {
        x: 'value',
        y: 'atLeast',
        curve: 'step-before',
        stroke: ORANGE,
        strokeWidth: 2,
      }),
      ruleY([0]),
    ],
  });
}
