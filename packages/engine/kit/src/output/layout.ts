import { printable } from '../settings/problem.js';

export interface Style {
  readonly bars: boolean;
  readonly colour: boolean;
}

export const PLAIN: Style = { bars: false, colour: false };

const BAR_WIDTH = 24;
const EIGHTHS = ' ▏▎▍▌▋▊▉';

/** Aligns the first `left` columns to the left, and the others, which are numbers, to the right. */
export function columns(rows: readonly (readonly string[])[], left: number = 1): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, i) =>
    cells.reduce((most, row) => Math.max(most, row[i].length), 0),
  );
  return cells.map((row) =>
    row.map((cell, i) => (i < left ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join('  '),
  );
}

/** With `style.bars`, adds a bar to each line under the heading, scaled to the largest share. */
export function withBars(
  [heading, ...lines]: string[],
  shares: readonly number[],
  style: Style,
): string[] {
  const largest = shares.reduce((most, share) => Math.max(most, share), 0);
  if (!style.bars || largest === 0) return [heading, ...lines];
  return [
    heading,
    ...lines.map((line, i) => {
      const eighths = Math.round((8 * BAR_WIDTH * shares[i]) / largest);
      const bar = `${'█'.repeat(Math.floor(eighths / 8))}${EIGHTHS[eighths % 8]}`.trimEnd();
      return `${line}  ${style.colour ? `\x1b[36m${bar}\x1b[39m` : bar}`;
    }),
  ];
}

/** How a game's chances and means are worded, in `simulate` and in `solve`. */
export interface Wording {
  /** The heading of the column of outcomes. By default "Result". */
  readonly outcome?: string;
  /** Display names of the means, by key. By default the key itself is shown. */
  readonly means?: Readonly<Record<string, string>>;
  /** The most decimals that are meaningful, for a game whose model is fitted to data. */
  readonly mostDecimals?: number;
}

type Mean = number | null | undefined;

/** Each entry is a single mean or, as with scores, a mean for each of several names. */
export type Means = { readonly [name: string]: Mean | Readonly<Record<string, Mean>> };

/** A smaller margin, relative to its mean, is rounding error: every game had the same value. */
const LEAST_MARGIN = 1e-13;

/** A mean that its usual decimals would round to 0 gets this many. */
const SMALL_MEAN_DECIMALS = 6;

/** A mean that still rounds to 0 has no sign, which may come from rounding errors alone. */
function exactMeanText(mean: number, decimals: number): string {
  const texts = [decimals, Math.max(decimals, SMALL_MEAN_DECIMALS)].map((one) => mean.toFixed(one));
  return texts.find((text) => Number(text) !== 0) ?? (0).toFixed(decimals);
}

/** Rounds a mean to `decimals` places or, with a margin, to the margin's two significant digits. */
export function meanText(mean: number, decimals: number, margin: number = 0): string {
  if (!(margin > LEAST_MARGIN * Math.abs(mean))) return exactMeanText(mean, decimals);
  const places = 1 - Number(margin.toExponential(1).split('e')[1]);
  const textOf = (value: number): string =>
    (Math.round(value * 10 ** places) / 10 ** places + 0).toFixed(
      Math.min(100, Math.max(0, places)),
    );
  return `${textOf(mean)} ± ${textOf(margin)}`;
}

/** Formats an upper bound to two digits, raising it first so that rounding cannot lower it. */
export function limitText(limit: number): string {
  return (1.05 * limit).toExponential(1);
}

/** Rounds to `decimals` places. A tiny value is shown in exponent form, or as an upper bound. */
export function provedText(value: number, decimals: number, errorBound: number): string {
  const size = Math.abs(value);
  if (size === 0 || size >= 10 ** (2 - decimals)) return value.toFixed(decimals);
  if (size > 1000 * errorBound) return value.toExponential(2);
  return `within ${limitText(size + errorBound)} of 0`;
}

/** Each mean that has a value, with its name. `margins` is shaped like `means`. */
export function meanFigures(
  means: Means,
  decimals: number,
  wording: Wording,
  margins: Means = {},
): { name: string; text: string }[] {
  const shown = Math.min(decimals, wording.mostDecimals ?? decimals);
  return Object.entries(means).flatMap(([key, mean]) => {
    const noun = wording.means?.[key] ?? key;
    const named: [name: string, mean: Mean, margin: Mean][] =
      typeof mean === 'object' && mean !== null
        ? Object.entries(mean).map(([who, one]) => [
            `${noun} of ${printable(who)}`,
            one,
            Object(margins[key])[who],
          ])
        : [[noun, mean, margins[key] as Mean]];
    return named.flatMap(([name, value, margin]) =>
      typeof value === 'number' ? { name, text: meanText(value, shown, margin ?? 0) } : [],
    );
  });
}

export function meansLines(
  means: Means,
  decimals: number,
  wording: Wording,
  margins?: Means,
): string[] {
  const figures = meanFigures(means, decimals, wording, margins);
  const parts = figures.map(({ name, text }) => `${name} ${text}`);
  return parts.length === 0 ? [] : [`Mean per game: ${parts.join(', ')}`];
}
