import type { Group } from './groups.js';
import type { Sample } from './processes.js';

export interface Row {
  name: string;
  /** Seconds. */
  median: number;
  fastest: number;
  slowest: number;
  /** How many times faster than the baseline: the median over runs, each against its own baseline. */
  ratio?: number;
  peakBytes?: number;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Rows take turns, so that a slow spell of the machine falls on all of them alike. */
export function measure({ rows, baseline, mostRuns = Infinity }: Group, runs: number): Row[] {
  const rounds = Array.from({ length: Math.min(runs, mostRuns) }, (): Record<string, Sample> =>
    Object.fromEntries(Object.entries(rows).map(([name, take]) => [name, take()])),
  );
  return Object.keys(rows).map((name) => {
    const seconds = rounds.map((round) => round[name].seconds);
    return {
      name,
      median: median(seconds),
      fastest: Math.min(...seconds),
      slowest: Math.max(...seconds),
      ratio: baseline
        ? median(rounds.map((round, i) => round[baseline].seconds / seconds[i]))
        : undefined,
      peakBytes: Math.max(...rounds.map((round) => round[name].bytes ?? 0)) || undefined,
    };
  });
}

function time(seconds: number): string {
  const [unit, size] = (
    [
      ['s', 1],
      ['ms', 1e-3],
      ['µs', 1e-6],
    ] as const
  ).find(([, size]) => seconds >= size) ?? ['ns', 1e-9];
  return `${Number((seconds / size).toPrecision(3))} ${unit}`;
}

export function renderRows(rows: readonly Row[]): string[] {
  const line = (
    name: string,
    middle: string,
    spread: string,
    ratio: string,
    peak: string,
  ): string =>
    `  ${name.padEnd(32)}${middle.padStart(9)}${spread.padStart(22)}${ratio.padStart(9)}${peak.padStart(10)}`.trimEnd();
  return [
    line('', 'median', 'spread', 'speed', 'peak'),
    ...rows.map(({ name, median, fastest, slowest, ratio, peakBytes }) =>
      line(
        name,
        time(median),
        `${time(fastest)} to ${time(slowest)}`,
        ratio ? `${Number(ratio.toPrecision(3))}x` : '',
        peakBytes ? `${Math.round(peakBytes / 1e6)} MB` : '',
      ),
    ),
  ];
}
