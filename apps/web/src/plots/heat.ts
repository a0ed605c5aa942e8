import { cell, text } from '@observablehq/plot';
import { shortened } from '@oddsmith/kit';
import type { Chart } from '../ui/figure.js';
import { across, BLUE, INK, LETTER, MARGINS, ORANGE, upwards } from './style.js';

export interface Cell {
  readonly x: number | string;
  readonly y: number | string;
  /** From -1 (strong orange) through 0 (clear) to 1 (strong blue). */
  readonly heat: number;
  readonly text: string;
  /** Drawn with a frame. */
  readonly isMarked?: boolean;
  /** What a click on it does. */
  readonly onPick?: () => void;
}

const LARGEST_CELL = 72;
const LOWEST_CELL = 18;
/** Of a row's label. */
const MOST_LETTERS = 17;
/** The figures in a cell may be set smaller than the labels. */
const LETTER_WIDTH = 6;

/** No stronger than this, so that text stays readable on any cell in either theme. */
export function opacityOf(heat: number): number {
  return 0.06 + 0.54 * Math.abs(heat);
}

/** Scales values to 0..1 between the least and the greatest. */
export function stretch(values: readonly number[]): (value: number) => number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const isOnlyRounding = most - least < 1e-9 * Math.max(Math.abs(least), Math.abs(most), 1e-3);
  return (value) => (isOnlyRounding ? 0 : (value - least) / (most - least));
}

/** A heat map whose rows and columns come in the order of `cells`. */
export function heatChart(xLabel: string, yLabel: string, cells: readonly Cell[]): Chart {
  const [xs, ys] = (['x', 'y'] as const).map((side) => [...new Set(cells.map((one) => one[side]))]);
  const textAt = new Map(cells.map((one) => [`${one.x} ${one.y}`, one.text]));
  const longest = Math.max(...cells.map((one) => one.text.length));
  const longestY = Math.max(...ys.map((y) => String(y).length));
  const marginLeft = 14 + LETTER * Math.min(MOST_LETTERS, longestY);
  const margins = { ...MARGINS, marginLeft, marginRight: 0 };
  return {
    draw(width) {
      const side = Math.min(LARGEST_CELL, (width - margins.marginLeft) / xs.length);
      const tall = Math.max(LOWEST_CELL, Math.min(side, 480 / ys.length));
      const labelled = side >= LETTER_WIDTH * longest + 2;
      const ticks = <T>(all: T[], room: number): T[] =>
        all.filter((_, i) => i % Math.ceil(22 / room) === 0);
      return {
        ...margins,
        width: margins.marginLeft + side * xs.length,
        height: margins.marginTop + margins.marginBottom + tall * ys.length,
        x: across(xLabel, {
          type: 'band',
          domain: xs,
          ticks: ticks(xs, side),
          tickSize: 0,
          padding: 0.04,
          round: false,
        }),
        y: upwards(yLabel, {
          domain: ys,
          tickFormat: (y: number | string) =>
            shortened(String(y), String(y).length > MOST_LETTERS ? MOST_LETTERS - 2 : MOST_LETTERS),
          type: 'band',
          tickSize: 0,
          padding: 0.04,
          round: false,
        }),
        opacity: { domain: [0, 1] },
        marks: [
          cell(cells, {
            x: 'x',
            y: 'y',
            rx: 3,
            title: 'text',
            className: 'cells',
            fill: (one: Cell) => (one.heat < 0 ? ORANGE : BLUE),
            fillOpacity: (one: Cell) => opacityOf(one.heat),
          }),
          cell(
            cells.filter((one) => one.isMarked),
            { x: 'x', y: 'y', rx: 3, stroke: INK, strokeWidth: 2.5, pointerEvents: 'none' },
          ),
          labelled
            ? text(cells, {
                x: 'x',
                y: 'y',
                text: 'text',
                pointerEvents: 'none',
                fontSize: Math.min(12.8, (1.3 * side) / longest),
              })
            : null,
        ],
      };
    },
    wire(plot) {
      plot.querySelectorAll<SVGElement>('.cells rect').forEach((square, i) => {
        const { onPick } = cells[i];
        if (!onPick) return;
        square.style.cursor = 'pointer';
        square.addEventListener('click', onPick);
      });
    },
    table: {
      columns: [`${yLabel} \\ ${xLabel}`, ...xs.map(String)],
      rows: ys.map((y) => [y, ...xs.map((x) => textAt.get(`${x} ${y}`) ?? '')]),
    },
  };
}
