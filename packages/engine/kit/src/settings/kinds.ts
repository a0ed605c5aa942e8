// The kinds of value that a setting can have, and how each is read from what people type.
import { withCommas } from '@oddsmith/rng/figures';
import { listed } from './problem.js';
import { joinWords, splitWords } from './typed.js';

export interface Kind<T> {
  /** Completes "must be ...". */
  readonly allowed: string;
  /** What help shows after the flag, such as `N`. A switch has none. */
  readonly placeholder?: string;
  readonly choices?: readonly string[];
  /** The most common values, for a kind that allows other values too. */
  readonly suggestions?: readonly string[];
  /** Whether a single value may contain commas. */
  readonly isList?: boolean;
  readonly isFile?: boolean;
  /** Returns undefined for text that is not `allowed`. */
  parse(text: string): T | undefined;
  /** Like `parse`, for a library option that is not a string. By default numbers go to `parse`. */
  accept?(value: unknown): T | undefined;
  /** Text that `parse` reads as `value`. */
  write(value: T): string;
  /** Splits a `--vary` list into values, for a kind whose values may contain spaces. */
  valuesIn?(list: string): string[];
}

export function readValue<T>(kind: Kind<T>, given: unknown): T | undefined {
  if (typeof given === 'string') return kind.parse(given);
  if (kind.accept) return kind.accept(given);
  return ['number', 'bigint', 'boolean'].includes(typeof given)
    ? kind.parse(String(given))
    : undefined;
}

/** Makes a numeric kind. `numberIn` returns NaN for text that is not a number. */
export function numeric(
  words: Pick<Kind<number>, 'allowed' | 'placeholder' | 'choices'>,
  numberIn: (text: string) => number,
  isAllowed: (value: number) => boolean,
): Kind<number> {
  const accept = (value: unknown): number | undefined => {
    // Adding 0 turns -0 into 0.
    const number = ['number', 'bigint'].includes(typeof value) ? Number(value) + 0 : NaN;
    return Number.isFinite(number) && isAllowed(number) ? number : undefined;
  };
  return { ...words, accept, parse: (text) => accept(numberIn(text)), write: String };
}

/** A decimal point needs an exponent, because 1.000 means a thousand in some countries. */
const WHOLE = /^[+-]?(\d+(_\d+)*|\d{1,3}(,\d{3})+|\d+(\.\d+)?e\+?\d+)$/i;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export function whole(min: number, max: number): Kind<number> {
  return numeric(
    { allowed: `a whole number from ${withCommas(min)} to ${withCommas(max)}`, placeholder: 'N' },
    (text) => (WHOLE.test(text.trim()) ? Number(text.replace(/[_,]/g, '')) : NaN),
    (value) => Number.isInteger(value) && value >= min && value <= max,
  );
}

/** Parses a number written with a decimal point (not a comma). Returns NaN for other text. */
export function decimalOf(text: string): number {
  return DECIMAL.test(text.trim()) ? Number(text) + 0 : NaN;
}

export function oneOf<T extends string>(
  choices: readonly T[],
  aliases: ReadonlyMap<string, T> = new Map(),
): Kind<T> {
  return {
    allowed: listed(choices, 'or'),
    placeholder: 'NAME',
    choices,
    parse(text) {
      const word = text.trim().toLowerCase();
      const exact = choices.find((choice) => choice === text);
      return exact ?? aliases.get(word) ?? choices.find((choice) => choice.toLowerCase() === word);
    },
    write: String,
  };
}

const SWITCH_WORDS = new Map([
  ['', true],
  ['yes', true],
  ['true', true],
  ['no', false],
  ['false', false],
]);

/** A flag without a value. In a link it is `yes` or `no`. */
export const onOrOff: Kind<boolean> = {
  allowed: 'yes or no',
  parse: (text) => SWITCH_WORDS.get(text.trim().toLowerCase()),
  accept: (value) => (typeof value === 'boolean' ? value : undefined),
  write: (value) => (value ? 'yes' : 'no'),
};

export function anyText(allowed: string, placeholder: string): Kind<string> {
  return {
    allowed,
    placeholder,
    parse: (text) => (text.trim() === '' ? undefined : text),
    write: String,
  };
}

export const fileName: Kind<string> = { ...anyText('the name of a file', 'FILE'), isFile: true };

/** File names given as positional arguments. */
export const fileNames: Kind<readonly string[]> = {
  allowed: 'names of files',
  isFile: true,
  parse: (text) => splitWords(text) ?? [text],
  write: joinWords,
};

/** The items of a list with commas, semicolons or spaces between them. */
export function itemsOf(text: string): string[] {
  const tidy = text.trim().replace(/\s+/g, ' ');
  return tidy.replace(/ ?[,;]$/, '').split(/ ?[,;] ?| /);
}

export function listOf(
  length: readonly [number, number],
  range: readonly [number, number],
  example: string,
): Kind<readonly number[]> {
  const [fewest, most] = length.map(withCommas);
  const item = whole(...range);
  return {
    allowed: `${fewest} to ${most} whole numbers from ${range.map(withCommas).join(' to ')}, such as ${example}`,
    placeholder: 'LIST',
    isList: true,
    parse(text) {
      const items = itemsOf(text);
      const values = items.flatMap((one) => item.parse(one) ?? []);
      const isGoodLength = items.length >= length[0] && items.length <= length[1];
      return isGoodLength && values.length === items.length ? values : undefined;
    },
    write: (values) => values.join(),
  };
}

/** Two whole numbers separated by `sign`, with 1 <= first <= second <= `max`. */
export function risingPair(
  sign: '-' | '/',
  max: number,
  { allowed, placeholder }: Pick<Kind<never>, 'allowed' | 'placeholder'>,
): Kind<readonly [number, number]> {
  return {
    allowed,
    placeholder,
    parse(text) {
      const parts = text.replace('–', '-').split(sign);
      const [first = Infinity, second = 0] = parts.map((part) => whole(1, max).parse(part));
      return first <= second && parts.length === 2 ? [first, second] : undefined;
    },
    write: (pair) => pair.join(sign),
  };
}
