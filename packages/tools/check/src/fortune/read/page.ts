// An output's lines, each with its players' names and its numbers.
import { strangeAmong } from '../../read/lines.js';
import { wholeNumbersIn } from '../../read/numbers.js';

export interface Line {
  readonly line: number;
  /** The text with each name replaced by @, so that digits in a name are not read as numbers. */
  readonly text: string;
  /** The seats of the players that the line names, in order of appearance. */
  readonly seats: readonly number[];
  /** Set if the line names exactly one player. */
  readonly seat?: number;
  readonly numbers: readonly number[];
  /** Its words, with # for each number, and without spacing or plurals. */
  readonly wording: string;
  readonly tellsOfWin: boolean;
  /** The line names no player, and its wording is unrecognised, so it could mean anything. */
  readonly isStrange: boolean;
}

export type Named = Line & { readonly seat: number };

export interface Page {
  readonly names: readonly string[];
  /** Only the lines that contain a letter or a digit. */
  readonly lines: readonly Line[];
  /** The last line, if it has no line end and so may be cut short. */
  readonly openLine?: number;
}

const WINNING = /\b(wins?|won|winner|gewinn(t|er)|gewonnen|sieger|gagn|gana|vinc)/i;
const SEED = /\bseed\W{1,3}([\w.-]{1,200})/i;
const OPENING_LINES = 20;

export function isNamed(line: Line): line is Named {
  return line.seat !== undefined;
}

export function pageOf(texts: readonly string[], names: readonly string[]): Page {
  const lowered = names.map((name) => name.toLowerCase());
  const longestFirst = lowered.toSorted((a, b) => b.length - a.length);
  const choices = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const pattern = new RegExp(
    `(?<!\\p{Script=Latin})(?:${choices.join('|')})(?!\\p{Script=Latin})`,
    'giu',
  );
  const isStrange = strangeAmong(texts);
  const lines = texts.flatMap((original, i) => {
    if (!/[\p{L}\d]/u.test(original)) return [];
    const seats = original.match(pattern)?.map((name) => lowered.indexOf(name.toLowerCase())) ?? [];
    const text = original.replaceAll('@', ' ').replace(pattern, '@');
    return {
      line: i + 1,
      text,
      seats,
      seat: new Set(seats).size === 1 ? seats[0] : undefined,
      numbers: wholeNumbersIn(text),
      wording: text.replace(/-?\d+/g, '#').replace(/s\b|\s+/gi, ''),
      tellsOfWin: WINNING.test(text),
      isStrange: seats.length === 0 && isStrange(i + 1),
    };
  });
  return { names, lines, openLine: texts.at(-1) ? texts.length : undefined };
}

/** The lines strictly between line numbers `from` and `to`. */
export function linesBetween({ lines }: Page, from: number, to: number): Line[] {
  return lines.filter(({ line }) => line > from && line < to);
}

/** A seed that the output itself names, as Oddsmith's own does. */
export function seedsIn({ lines }: Page): string[] {
  return lines
    .slice(0, OPENING_LINES)
    .flatMap(({ text }) => SEED.exec(text)?.[1].replace(/\.$|^random$/, '') || []);
}
