import { barX, gridX, ruleX, ruleY, text, tickX } from '@observablehq/plot';
import { decimalsFor, intervalText, shareText, shortened, solvedFigures } from '@oddsmith/kit';
import type { Figure, Simulated, Solved, Wording } from '@oddsmith/kit';
import { withCommas } from '@oddsmith/rng/figures';
import type { Chart } from '../ui/figure.js';
import { across, BLUE, INK, LETTER, MARGINS, ORANGE, upwards } from './style.js';

export interface Bar {
  readonly name: string;
  /** Its length. */
  readonly share: number;
  readonly colour?: string;
  /** Stands at the bar's end. */
  readonly text: string;
  readonly low?: number;
  readonly high?: number;
  /** Another figure for the same thing, drawn as a tick. */
  readonly tick?: number;
}

/** A plot has room for so many of the largest bars. Its table has them all. */
const MOST_BARS = 40;
/** The share of a plot's width that the names may take. */
const NAMES_SHARE = 0.42;

/** Bars with intervals and ticks where they have them. They are shares, unless they have a `unit`. */
export function drawShares(label: string, all: readonly Bar[], unit?: string): Chart['draw'] {
  const largest = new Set(
    all.toSorted((a, b) => Math.abs(b.share) - Math.abs(a.share)).slice(0, MOST_BARS),
  );
  // Two bars may have one name, so each is placed by its number.
  const bars = all.filter((bar) => largest.has(bar)).map((bar, place) => ({ ...bar, place }));
  const end = (bar: Bar): number => Math.max(bar.share, bar.high ?? 0, bar.tick ?? 0);
  const least = Math.min(0, ...bars.map(({ share }) => share));
  const most = Math.max(0.01, ...bars.map(end));
  const longestName = Math.max(label.length, ...bars.map((bar) => bar.name.length));
  const longestText = Math.max(0, ...bars.map((bar) => bar.text.length));
  return (width) => {
    const letters = Math.min(longestName, Math.floor((NAMES_SHARE * width) / LETTER));
    const cut = (name: string): string =>
      name.length > letters ? shortened(name, letters - 2) : name;
    const marginLeft = 14 + LETTER * letters;
    const marginRight = 14 + LETTER * longestText;
    const ticks = Math.max(1, (width - marginLeft - marginRight) / 90);
    return {
      ...MARGINS,
      marginLeft,
      marginRight,
      height: 72 + (bars.length > 8 ? 26 : 38) * bars.length,
      x: across(unit ?? 'Share (%)', {
        percent: !unit,
        domain: unit ? [least, most] : [0, 100 * most],
        ticks,
        tickFormat: most > 1000 ? '~s' : undefined,
      }),
      y: upwards(label, {
        type: 'band',
        domain: bars.map((bar) => bar.place),
        tickFormat: (place: number) => cut(bars[place].name),
        padding: 0.28,
        tickSize: 0,
      }),
      marks: [
        gridX({ ticks }),
        barX(bars, { y: 'place', x: 'share', fill: (bar: Bar) => bar.colour ?? BLUE, rx: 2 }),
        ruleX([0]),
        tickX(
          bars.filter((bar) => bar.tick !== undefined),
          { y: 'place', x: 'tick', stroke: ORANGE, strokeWidth: 4, inset: -4 },
        ),
        ruleY(
          bars.filter((bar) => bar.low !== undefined),
          { y: 'place', x1: 'low', x2: 'high', stroke: INK, strokeWidth: 1.5, marker: 'tick' },
        ),
        text(bars, { y: 'place', x: end, text: 'text', textAnchor: 'start', dx: 8 }),
      ],
    };
  };
}

export const WHISKERS = 'The whiskers are 95% intervals.';

/** Decimals for a share that stands without its interval: about as far as the run can be trusted. */
export function briefDecimals(trials: number): number {
  return Math.min(2, decimalsFor(trials) - 1);
}

type Counts = Pick<Simulated, 'outcomes' | 'trials'>;

export function simulatedChart(
  label: string,
  { outcomes, trials }: Counts,
  wording?: Wording,
): Chart {
  const bars = outcomes.map((one) => ({
    ...one,
    text: shareText(one.share, briefDecimals(trials)),
  }));
  return {
    draw: drawShares(label, bars),
    table: {
      columns: [label, 'Count', '95% interval'],
      rows: outcomes.map((one) => [
        one.name,
        withCommas(one.count),
        intervalText(one, decimalsFor(trials, wording)),
      ]),
    },
  };
}

/** `figures` has each outcome's name and chance, to some number of decimals. */
export function solvedChart(
  label: string,
  solved: Solved,
  mostDecimals: number,
  figures: (decimals: number) => Figure[] = (decimals) =>
    solvedFigures(solved, { mostDecimals: decimals }),
): Chart {
  const bars = figures(2).map((figure, i) => ({
    ...figure,
    share: solved.outcomes[i].probability,
  }));
  return {
    draw: drawShares(label, bars),
    table: {
      columns: [label, 'Chance'],
      rows: figures(mostDecimals).map(({ name, text }) => [name, text]),
    },
  };
}
