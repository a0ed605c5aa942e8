// `--lengths`: how long the games of a run were.
import type { Tally } from '@oddsmith/montecarlo';
import { chanceText, counted, withCommas } from '@oddsmith/rng/figures';
import { columns, withBars, type Style } from '../output/layout.js';

const PREFIX = 'length:';
const ROWS = 16;

export interface Length {
  readonly length: number;
  readonly count: number;
}

/** Counts games by their length, to be added to a block's tally. */
export class LengthCounter {
  private readonly counts = new Map<number, number>();

  readonly add = (length: number): void => {
    this.counts.set(length, (this.counts.get(length) ?? 0) + 1);
  };

  tally(): Tally {
    return Object.fromEntries([...this.counts].map(([length, count]) => [PREFIX + length, count]));
  }

  /** Returns the counts so far, and resets them. */
  take(): Tally {
    const tally = this.tally();
    this.counts.clear();
    return tally;
  }
}

export function isLengthName(name: string): boolean {
  return name.startsWith(PREFIX);
}

export function lengthsIn(tally: Tally): Length[] {
  return Object.entries(tally)
    .filter(([name]) => isLengthName(name))
    .map(([name, count]) => ({ length: Number(name.slice(PREFIX.length)), count }))
    .sort((a, b) => a.length - b.length);
}

export function gamesIn(lengths: readonly { count: number }[]): number {
  return lengths.reduce((sum, { count }) => sum + count, 0);
}

/** The given percentile of the games' lengths. */
export function lengthAt(lengths: readonly Length[], percent: number): number {
  let left = (gamesIn(lengths) * percent) / 100;
  return lengths.find(({ count }) => (left -= count) <= 0)?.length ?? 0;
}

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly label: string;
  count: number;
}

/** Up to `most` bins of a round width that reach the 99th percentile, plus an overflow bin. */
export function binsOf(lengths: readonly Length[], most: number): Bin[] {
  const shortest = lengths[0].length;
  const usual = lengthAt(lengths, 99);
  const spread = usual - shortest + 1;
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, spread / most)));
  const width = unit * ([1, 2, 5].find((factor) => unit * factor * most >= spread) ?? 10);
  const bins: Bin[] = [];
  for (let to = Math.ceil(shortest / width) * width; to - width < usual; to += width) {
    const from = Math.max(0, to - width + 1);
    const label = from === to ? withCommas(to) : `${withCommas(from)} to ${withCommas(to)}`;
    bins.push({ from, to, label, count: 0 });
  }
  const { to: last } = bins[bins.length - 1];
  const rest = { from: last + 1, to: Infinity, label: `over ${withCommas(last)}`, count: 0 };
  for (const { length, count } of lengths)
    (bins.find(({ to }) => length <= to) ?? rest).count += count;
  return rest.count > 0 ? [...bins, rest] : bins;
}

export function lengthsSummary(lengths: readonly Length[], unit: string): string {
  const [median, most, nearlyAll, all] = [50, 90, 99, 100].map((percent) =>
    lengthAt(lengths, percent),
  );
  return `median ${counted(median, unit)}, 90% within ${withCommas(most)}, 99% within ${withCommas(nearlyAll)}, longest ${withCommas(all)}`;
}

export function lengthsText(lengths: readonly Length[], unit: string, style: Style): string[] {
  const bins = binsOf(lengths, ROWS);
  const games = gamesIn(lengths);
  const rows = bins.map(({ label, count }) => [
    label,
    withCommas(count),
    chanceText(count / games, 1),
  ]);
  const counts = bins.map(({ count }) => count);
  return [
    `Length: ${lengthsSummary(lengths, unit)}`,
    '',
    // The bars are the histogram itself, so they are drawn even when the output is not a terminal.
    ...withBars(columns([['Length', 'Games', 'Share'], ...rows]), counts, { ...style, bars: true }),
  ];
}
