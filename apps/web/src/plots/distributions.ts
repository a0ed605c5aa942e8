// Distributions of numbers on one plot, with the totals along the bottom.
import { dot, lineY, rectY, ruleX, ruleY, type Markish } from '@observablehq/plot';
import { chanceOfSome, isNumberName, numberNamesIn } from '@oddsmith/kit';
import type { Chart } from '../ui/figure.js';
import { across, BLUE, colourOf, MARGINS, upwards } from './style.js';

/** The result of `solve` or `simulate`, with the outcomes of one distribution, and a name. */
export type Distribution = Parameters<typeof chanceOfSome>[0] & { readonly name: string };

interface Point {
  readonly total: number;
  readonly chance: number;
  /** The chance of all other outcomes, which tells a certainty from a rounded sum. */
  readonly rest: number;
}

/** At either end, chances so much lower than the highest could not be seen, and are not drawn. */
const LOWEST_DRAWN = 1e-3;
/** With no more totals than these, even the rarest is drawn. */
const FEW_TOTALS = 3;
/** More dots than these would hide their line. */
const MOST_DOTS = 40;

/** For each of the ascending `totals`: its chance, or the chance of that total or a higher one. */
function pointsOf({ outcomes = [] }: Distribution, totals: number[], isAtLeast: boolean): Point[] {
  const byName = new Map(outcomes.map((row) => [row.name, row.probability ?? row.share ?? 0]));
  const chances = totals.map((total) => byName.get(String(total)) ?? 0);
  // Each side is summed from its own end, so that no small chance is lost in a subtraction.
  const above = new Array<number>(totals.length).fill(0);
  for (let i = totals.length - 2; i >= 0; i--) above[i] = above[i + 1] + chances[i + 1];
  let below = [...byName].reduce(
    (sum, [name, chance]) => (isNumberName(name) ? sum : sum + chance),
    0,
  );
  return totals.map((total, i) => {
    const point = isAtLeast
      ? { total, chance: chances[i] + above[i], rest: below }
      : { total, chance: chances[i], rest: below + above[i] };
    below += chances[i];
    return point;
  });
}

/** The first and the last place at which any of the distributions has a chance that can be seen. */
function visibleRange(lines: readonly Point[][]): [first: number, last: number] {
  if (lines[0].length <= FEW_TOTALS) return [0, lines[0].length - 1];
  const ranges = lines.map((points) => {
    const highest = points.reduce((most, { chance }) => Math.max(most, chance), 0);
    const isSeen = ({ chance }: Point): boolean => chance >= LOWEST_DRAWN * highest;
    return [points.findIndex(isSeen), points.findLastIndex(isSeen)];
  });
  return [Math.min(...ranges.map(([first]) => first)), Math.max(...ranges.map(([, last]) => last))];
}

function omittedText(totals: readonly number[], first: number, last: number): string | undefined {
  const ends = [
    ...(first > 0 ? [`down to ${totals[0]}`] : []),
    ...(last < totals.length - 1 ? [`up to ${totals.at(-1)}`] : []),
  ];
  if (ends.length === 0) return undefined;
  return `Rare outcomes, ${ends.join(' and ')}, are not drawn. The table has them.`;
}

function histogram(points: readonly Point[]): Markish {
  const gaps = points.slice(1).map(({ total }, i) => total - points[i].total);
  const half = gaps.length === 0 ? 0.4 : 0.4 * gaps.reduce((least, gap) => Math.min(least, gap));
  // The stroke keeps a bar that is thinner than a pixel in sight.
  return rectY(points, {
    x1: ({ total }) => total - half,
    x2: ({ total }) => total + half,
    y: 'chance',
    fill: BLUE,
    stroke: BLUE,
  });
}

function curves(lines: readonly Point[][], isAtLeast: boolean): Markish {
  return lines.map((points, place) => {
    const colour = colourOf(place, lines.length);
    const at = { x: 'total', y: 'chance' };
    const dotsOf = (some: readonly Point[]): Markish => dot(some, { ...at, fill: colour });
    // A slope across a gap would show chances for totals that cannot happen.
    const hasGaps = points.some(({ total }, i) => i > 0 && total - points[i - 1].total !== 1);
    if (hasGaps && !isAtLeast)
      return [
        ruleX(points, { ...at, stroke: colour, strokeOpacity: 0.5 }),
        dotsOf(points.filter(({ chance }) => chance > 0)),
      ];
    const curve = hasGaps ? 'step-before' : 'linear';
    return [
      lineY(points, { ...at, curve, stroke: colour, strokeWidth: 2 }),
      points.length <= MOST_DOTS ? dotsOf(points) : null,
    ];
  });
}

/** Every total that any of the distributions has, in ascending order. */
function totalsOf(all: readonly Distribution[]): number[] {
  const names = new Set(all.flatMap(({ outcomes = [] }) => outcomes.map(({ name }) => name)));
  return numberNamesIn([...names]).map(Number);
}

/** One distribution is drawn as bars, and several as lines or, where the totals have gaps, as stems. */
export function distributionsPlot(
  all: readonly Distribution[],
  isAtLeast: boolean,
): Omit<Chart, 'table'> {
  const totals = totalsOf(all);
  const exactly = all.map((one) => pointsOf(one, totals, false));
  const lines = isAtLeast ? all.map((one) => pointsOf(one, totals, true)) : exactly;
  const [first, last] = visibleRange(exactly);
  const drawn = lines.map((points) => points.slice(first, last + 1));
  const isSingle = all.length === 1;
  return {
    draw: (width) => ({
      ...MARGINS,
      height: 260,
      x: across('Outcome', { ticks: Math.min(last - first + 1, width / 70), inset: 6 }),
      y: upwards(isAtLeast ? 'Chance of at least so much (%)' : 'Chance (%)', {
        percent: true,
        grid: true,
        zero: true,
      }),
      marks: [isSingle && !isAtLeast ? histogram(drawn[0]) : curves(drawn, isAtLeast), ruleY([0])],
    }),
    omitted: omittedText(totals, first, last),
    key: isSingle ? undefined : all.map(({ name }, place) => [name, colourOf(place, all.length)]),
  };
}

/** That plot, with a table that has a row for every total. */
export function distributionsChart(
  all: readonly Distribution[],
  isAtLeast: boolean,
  mostDecimals: number,
): Chart {
  const totals = totalsOf(all);
  const lines = all.map((one) => pointsOf(one, totals, isAtLeast));
  return {
    ...distributionsPlot(all, isAtLeast),
    table: {
      columns: [isAtLeast ? 'At least' : 'Outcome', ...all.map(({ name }) => name)],
      rows: totals.map((total, i) => [
        total,
        ...lines.map((points, place) => {
          const { chance, rest } = points[i];
          return chanceOfSome(all[place], chance, rest, mostDecimals).text;
        }),
      ]),
    },
  };
}
