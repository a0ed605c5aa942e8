// Numbers as programs print them.

export interface Printed {
  readonly text: string;
  readonly value: number;
  /** The number of digits after the decimal separator. */
  readonly decimals: number;
  /** The number's offset in its line. */
  readonly at: number;
}

/** A way to write numbers: a pattern for a number, and a pattern for its thousands separators. */
export interface NumberStyle {
  readonly pattern: RegExp;
  readonly grouping: RegExp;
}

export const STYLES = {
  /** 3016 and 30.16, with commas only between numbers. */
  plain: { pattern: /\d+(?:\.\d+)?(?:e[+-]\d+)?/gi, grouping: /,/g },
  /** 3,016 and 30.16 */
  english: {
    pattern: /(?:[1-9]\d{0,2}(?:[,'’_ \u00a0\u202f]\d{3})+(?!\d)|\d+)(?:\.\d+)?/g,
    grouping: /[^\d.]/g,
  },
  /** 3016 and 30,16 */
  comma: { pattern: /\d+(?:,\d+)?/g, grouping: /\./g },
  /** 3.016 and 30,16 */
  continental: {
    pattern: /(?:[1-9]\d{0,2}(?:[.'’ \u00a0\u202f]\d{3})+(?!\d)|\d+)(?:,\d+)?/g,
    grouping: /[^\d,]/g,
  },
} satisfies Record<string, NumberStyle>;

export function numbersIn(line: string, { pattern, grouping }: NumberStyle): Printed[] {
  return [...line.matchAll(pattern)].map(({ 0: text, index: at }) => {
    const plain = text.replace(grouping, '').replace(',', '.');
    const [, fraction = '', exponent = '0'] = /^\d+(?:\.(\d+))?(?:e(.*))?$/i.exec(plain) ?? [];
    return { text, at, value: Number(plain), decimals: fraction.length - Number(exponent) };
  });
}

/** A dash directly before digits is a minus sign, unless it joins them to something, as in 3-4. */
export function wholeNumbersIn(line: string): number[] {
  return (line.match(/(?:(?<=^|[\s:=(|,;>[])-)?\d+/g) ?? []).map((text) => Number(text) + 0);
}

/** Programs that work in single precision are off by a few parts in ten million. */
const FLOAT_ERROR = 1e-6;

/** Whether the printed number equals `value`, truncated or rounded to the digits that it has. */
export function shows({ value: shown, decimals }: Printed, value: number): boolean {
  const lastDigit = 10 ** -decimals;
  const slack = FLOAT_ERROR * Math.abs(value);
  // An exact 4 can be neither truncated nor rounded to 3.
  const isNextUp = Math.abs(value - shown - lastDigit) < 1e-12 && lastDigit >= 1;
  return !isNextUp && value >= shown - lastDigit / 2 - slack && value <= shown + lastDigit + slack;
}
