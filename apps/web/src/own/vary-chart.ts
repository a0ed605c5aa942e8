// The runs of Vary as a plot: every outcome's chance, one figure, or a grid of one.
import { dot, line } from '@observablehq/plot';
import { figureNames, oneFigure, variedFigures, variedValue } from '@oddsmith/kit';
import type { Command, Varied } from '@oddsmith/kit';
import { heatChart, stretch } from '../plots/heat.js';
import { across, BLUE, INK, MARGINS, ORANGE, upwards } from '../plots/style.js';
import type { Chart } from '../ui/figure.js';

type Vary = NonNullable<Command['vary']>;

const COLOURS = [BLUE, ORANGE, INK, 'var(--grey)'];

/** The figures to choose from, the one that matters most first. Undefined stands for every outcome's chance. */
export function figuresOf(vary: Vary, varied: Varied): (string | undefined)[] {
  const { outcomes, means, theMean } = figureNames(varied);
  const lead = theMean ?? (outcomes.length === 1 ? means.at(-1) : undefined);
  const chances = outcomes.length > 1 ? [...(vary.across ? [] : [undefined]), ...outcomes] : [];
  return [...new Set([...(lead ? [lead] : []), ...chances, ...means])];
}

function textsOf(name: string, { runs }: Varied): string[] {
  return runs.map((run) => variedValue(name, run).text);
}

function gridChart(vary: Vary, acrossName: string, varied: Varied): Chart {
  const { cells } = oneFigure(vary, varied);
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

/** The figures that get a line: the one that was chosen, or else the likeliest outcomes. */
function linesOf(vary: Vary, varied: Varied): ReturnType<typeof oneFigure>[] {
  if (vary.figure !== undefined) return [oneFigure(vary, varied)];
  const peakOf = ({ cells }: ReturnType<typeof oneFigure>): number =>
    Math.max(...cells.map(({ value = 0 }) => value));
  const all = figureNames(varied).outcomes.map((figure) => oneFigure({ ...vary, figure }, varied));
  return all.sort((a, b) => peakOf(b) - peakOf(a)).slice(0, COLOURS.length);
}

export function varyChart(vary: Vary, varied: Varied): Chart {
  if (vary.across) return gridChart(vary, vary.across.name, varied);
  const values = textsOf(vary.name, varied);
  const lines = linesOf(vary, varied);
  const points = lines.flatMap(({ cells }, place) =>
    cells.map(({ value }, i) => ({ x: values[i], y: value, colour: COLOURS[place] })),
  );
  const isChance = vary.figure === undefined || !lines[0].title.startsWith('mean ');
  const figures = variedFigures(vary.name, varied);
  const columns = [...new Set(figures.flat().map(({ name }) => name))];
  return {
    draw: (width) => ({
      ...MARGINS,
      height: 260,
      x: across(vary.name, {
        type: 'point',
        domain: values,
        ticks: values.filter((_, i) => i % Math.ceil((50 * values.length) / width) === 0),
      }),
      // From zero, so that rounding is never stretched into a slope.
      y: upwards(isChance ? 'Chance (%)' : lines[0].title, {
        percent: isChance,
        zero: true,
        grid: true,
      }),
      color: { type: 'identity' },
      marks: [
        line(points, { x: 'x', y: 'y', stroke: 'colour' }),
        dot(points, { x: 'x', y: 'y', fill: 'colour' }),
      ],
    }),
    key: lines.map(({ title }, place) => [title, COLOURS[place]]),
    table: {
      columns: [vary.name, ...columns],
      rows: figures.map((row, i) => [
        values[i],
        ...columns.map((column) => row.find(({ name }) => name === column)?.text ?? ''),
      ]),
    },
  };
}
