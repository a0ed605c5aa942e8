import { wholeNumbersIn } from '../../read/numbers.js';

/** A line with exactly one player's name in it. */
export interface Named {
  readonly line: number;
  readonly seat: number;
  /** The line, with @ for the name, in case that has digits. */
  readonly text: string;
  readonly numbers: readonly number[];
}

export function namedLines(lines: readonly string[], names: readonly string[]): Named[] {
  const lowered = names.map((name) => name.toLowerCase());
  const longestFirst = lowered.toSorted((a, b) => b.length - a.length);
  const choices = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const pattern = new RegExp(
    `(?<!\\p{Script=Latin})(?:${choices.join('|')})(?!\\p{Script=Latin})`,
    'giu',
  );
  return lines.flatMap((original, i) => {
    const seats = new Set(
      original.match(pattern)?.map((name) => lowered.indexOf(name.toLowerCase())),
    );
    if (seats.size !== 1) return [];
    const text = original.replace(pattern, '@');
    return { line: i + 1, seat: [...seats][0], text, numbers: wholeNumbersIn(text) };
  });
}

/** A line's words, without its numbers, spacing or plurals. */
export function wordingOf({ text }: Named): string {
  return text.replace(/-?\d+/g, '#').replace(/s\b|\s+/gi, '');
}
