// The runs of Vary as a plot: every outcome's chance, one figure, or a grid of one.
import { dot, line, ruleX, type ScaleOptions } from '@observablehq/plot';
import { figureNames, oneFigure, variedValue, type OneFigure, type Varied } from '@oddsmith/kit';
import { capitalised } from '../capitalised.js';
import { heatChart, stretch } from '../plots/heat.js';
import { across, colourOf, DISTINCT_COLOURS, MARGINS, upwards } from '../plots/style.js';
import type { Digits } from '../ui/digits.js';
import type { Chart } from '../ui/figure.js';
import type { Vary } from './figures.js';

function textsOf(name: string, { runs }: Varied): string[] {
  return runs.map((run) => variedValue(name, run).text);
}

function gridChart(vary: Vary, acrossName: string, varied: Varied, digits: Digits): Chart {
  const { cells } = oneFigure(vary, varied, digits);
  const heatOf = stretch(cells.flatMap(({ value }) => value ?? []));
  const [xs, ys] = [acrossName, vary.name].map((name) => textsOf(name, varied));
  return heatChart(
    acrossName,
    vary.name,
    cells.map(({ value, text }, i) => ({
      x: xs[i],
      y: ys[i],
      text,
      heat: value === undefined ? 0 : heatOf(value),
    })),
  );
}

/** The figure that was chosen, or else the chance of every outcome, the likeliest first. */
function columnsOf(vary: Vary, varied: Varied, digits: Digits): OneFigure[] {
  if (vary.figure !== undefined) return [oneFigure(vary, varied, digits)];
  const peakOf = ({ cells }: OneFigure): number => Math.max(...cells.map(({ value = 0 }) => value));
  const all = figureNames(varied).outcomes.map((figure) =>
    oneFigure({ ...vary, figure }, varied, digits),
  );
  return all.sort((a, b) => peakOf(b) - peakOf(a));
}

export function varyChart(vary: Vary, varied: Varied, digits: Digits): Chart {
  if (vary.across) return gridChart(vary, vary.across.name, varied, digits);
  const texts = textsOf(vary.name, varied);
  const values = varied.runs.map((run) => variedValue(vary.name, run).value);
  const numbers = values.filter((value) => typeof value === 'number');
  const isNumeric = numbers.length === values.length;
  const columns = columnsOf(vary, varied, digits);
  const lines = columns.slice(0, DISTINCT_COLOURS);
  const [{ isChance, title }] = lines;
  const points = lines.flatMap(({ cells }, place) =>
    cells.map(({ value = NaN, interval = [0, 0] }, i) => ({
      x: isNumeric ? values[i] : texts[i],
      y: value,
      low: interval[0],
      high: interval[1],
      colour: colourOf(place, lines.length),
    })),
  );
  // Whole numbers get no more ticks than would fall on whole numbers.
  const span = values.every(Number.isInteger)
    ? Math.max(...numbers) - Math.min(...numbers) || 1
    : Infinity;
  const ticksOf = (width: number): ScaleOptions =>
    isNumeric
      ? { type: 'linear', inset: 8, ticks: Math.min(span, texts.length, width / 80) }
      : {
          type: 'point',
          domain: texts,
          ticks: texts.filter((_, i) => i % Math.ceil((50 * texts.length) / width) === 0),
        };
  return {
    draw: (width) => ({
      ...MARGINS,
      height: 260,
      x: across(vary.name, ticksOf(width)),
      // From zero, so that rounding is never stretched into a slope.
      y: upwards(isChance ? 'Chance (%)' : capitalised(title), {
        percent: isChance,
        zero: true,
        grid: true,
      }),
      color: { type: 'identity' },
      marks: [
        line(points, { x: 'x', y: 'y', stroke: 'colour', sort: isNumeric ? 'x' : undefined }),
        dot(points, { x: 'x', y: 'y', fill: 'colour' }),
        ruleX(
          points.filter(({ low, high }) => low < high),
          { x: 'x', y1: 'low', y2: 'high', stroke: 'colour', marker: 'tick' },
        ),
      ],
    }),
    key: lines.map((one, place) => [one.title, colourOf(place, lines.length)]),
    table: {
      columns: [vary.name, ...columns.map((one) => one.title)],
      rows: texts.map((text, i) => [text, ...columns.map(({ cells }) => cells[i].text)]),
    },
  };
}
