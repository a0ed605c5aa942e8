// Reads what people type, in a terminal or in the page's fields and address.

/** A command as typed: its plain arguments, and its flags by name. A switch has any value. */
export interface Input {
  readonly words: readonly string[];
  readonly flags: Readonly<Record<string, string | undefined>>;
  /** Told of a value that was replaced by its default. */
  notify(field: string, notice: string): void;
}

/** Something that the user can put right. `field` is the flag or argument at fault. */
export class InputError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

const LONGEST_QUOTE = 60;

/** Text in quotes, on one line, without anything that a terminal would act on. */
export function quote(text: string, longest: number = LONGEST_QUOTE): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}...` : text;
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${shown.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e]/gu, escape)}"`;
}

export function withCommas(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** How to read one kind of value: `parse` returns undefined for text that is not `allowed`. */
export interface Kind<T> {
  readonly allowed: string;
  parse(text: string): T | undefined;
}

export function read<T>(field: string, label: string, text: string, kind: Kind<T>): T {
  const value = kind.parse(text);
  if (value === undefined)
    throw new InputError(field, `${label} must be ${kind.allowed}, not ${quote(text)}.`);
  return value;
}

export function flag<T>({ flags }: Input, name: string, kind: Kind<T>): T | undefined {
  const text = flags[name];
  return text === undefined ? undefined : read(name, `--${name}`, text, kind);
}

/** A point comes only before an exponent: 1.000 is a thousand to some, and 1 to others. */
const NUMBER = /^\+?(\d+(_\d+)*|\d{1,3}(,\d{3})+|\d+(\.\d+)?e\+?\d+)$/i;

export function whole(min: number, max: number): Kind<number> {
  return {
    allowed: `a whole number from ${withCommas(min)} to ${withCommas(max)}`,
    parse(text) {
      const value = NUMBER.test(text.trim()) ? Number(text.replace(/[_,]/g, '')) : NaN;
      return Number.isInteger(value) && value >= min && value <= max ? value : undefined;
    },
  };
}

export function oneOf<T extends string>(
  choices: readonly T[],
  aliases: ReadonlyMap<string, T> = new Map(),
): Kind<T> {
  return {
    allowed: `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`,
    parse(text) {
      const word = text.trim().toLowerCase();
      return aliases.get(word) ?? choices.find((choice) => choice === word);
    },
  };
}

/** Whole numbers between commas, semicolons or spaces. */
export function listOf(
  length: readonly [number, number],
  range: readonly [number, number],
  example: string,
): Kind<number[]> {
  const [fewest, most] = length.map(withCommas);
  return {
    allowed: `${fewest} to ${most} whole numbers from ${range.map(withCommas).join(' to ')}, such as ${example}`,
    parse(text) {
      const items = text
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/ ?[,;]$/, '')
        .split(/ ?[,;] ?| /);
      const values = items.flatMap((item) => whole(...range).parse(item) ?? []);
      const fits =
        values.length === items.length && items.length >= length[0] && items.length <= length[1];
      return fits ? values : undefined;
    },
  };
}

/** Two whole numbers around `separator`, the first at least 1 and at most the second. */
export function risingPair(
  separator: RegExp,
  max: number,
  allowed: string,
): Kind<[number, number]> {
  return {
    allowed,
    parse(text) {
      const [first = Infinity, second = 0, ...more] = text
        .split(separator)
        .map((part) => whole(1, max).parse(part));
      return first <= second && more.length === 0 ? [first, second] : undefined;
    },
  };
}
