// Reads one line that is not part of a board.
import { STYLES, type NumberStyle } from '../../read/numbers.js';
import { figuresIn, hintIn, MARGIN, namesAnyone, type Figure, type Hint } from './figures.js';
import { claimIn, RATE, rateIn, WINNING, type Claim, type Rate } from './results.js';

/** The 3 of "Turn 3 of 5". */
export interface Counter {
  readonly value: number;
  /** Counters with the same wording count the same thing. */
  readonly wording: string;
}

export interface Said {
  readonly line: number;
  readonly figures: readonly Figure[];
  readonly claims: readonly Claim[];
  readonly rates: readonly Rate[];
  readonly counters: readonly Counter[];
  /** The line mentions the win rate, even if it gives no value. */
  readonly hasRateWords: boolean;
  /** The line has a number, a name or a word about winning that could not be interpreted. */
  readonly isUnread: boolean;
  /** The line has a number that could be a score. */
  readonly mayBeScore: boolean;
  readonly tellsOfWin: boolean;
  readonly namesSide: boolean;
  /** The line with everything but its letters removed. */
  readonly words: string;
  /** The line is a prompt, or begins with a prompt. */
  readonly asks: boolean;
  /** The wording is unrecognised, so the line could mean anything. */
  readonly isStrange: boolean;
  /** Whether the line has any words once its prompts are removed. */
  readonly hasWords: boolean;
  readonly hasNumbers: boolean;
  /** What the line suggests about the lines under it, as "Final scores:" does. */
  readonly heading?: Hint;
}

export const AGAIN =
  /play(?!er).{0,20}again|again\W{0,4}\by\b|another (game|match|round|one)|rematch|replay|\by\s*\/\s*n\b|\byes\s*(\/|or)\s*no\b/i;

const COUNTER =
  /(?<!\b(?:this|the|per) )\b(turn|round|day|game)\s*#?\s*(\d+)(?![.,]?\d)(?:\s*(?:of|\/)\s*\d+)?/gi;
const TURNS_PLAYED = /\bafter (all )?\d+ (turns?|rounds?|days?)\b/gi;
const POINT = /[([]\s*\d+\s*[,; ]\s*\d+\s*[)\]]/g;
/** Words up to a question mark or a colon, with the choices and the answer that may follow. */
const ASKING =
  /(\p{L}[^.!;?:>]{0,200}([?:>]|\.?$))((?:\s*\([^()]*\)\s*[:>])?(?:[\s(),/[\]]*(?:-?\d+(?![.\d])|\b(?:y|n|yes|no)\b))*[)\]]?)/giu;
const REQUEST = /\b(enter|type|pick|choose|input|select|provide)\b/i;
const FIELD =
  /\b(size|y\s*\/\s*n|your (guess|point|move|position|turn|location|coordinates?|choice))\b|^[xy]\W*$/i;

/** Picks the decimal separator by whether more lines look like 1,25 or like 1.25. */
export function styleOf(texts: readonly string[], usual: NumberStyle = STYLES.plain): NumberStyle {
  const count = (pattern: RegExp): number => texts.filter((text) => pattern.test(text)).length;
  const lead = count(/\d,\d{2}/) - count(/\d\.\d/);
  return lead === 0 ? usual : lead > 0 ? STYLES.comma : STYLES.plain;
}

/** Strips prompts, since the next output shares their line if typed input is not echoed. */
function withoutPrompts(text: string): string {
  return text.replace(ASKING, (all: string, words: string, sign: string) => {
    const asks = sign === '?' || REQUEST.test(words) || (/[:>]/.test(sign) && FIELD.test(words));
    return asks && !hintIn(words) && !RATE.test(words) ? '; ' : all;
  });
}

export function readLine(
  text: string,
  line: number,
  style: NumberStyle,
  heading?: Hint,
): Omit<Said, 'isStrange'> {
  const counters: Counter[] = [];
  const uncounted = text
    .replace(TURNS_PLAYED, '')
    .replace(COUNTER, (_, word: string, value: string, at: number) => {
      counters.push({
        value: Number(value),
        wording: text.slice(Math.max(0, at - 12), at + word.length).replace(/.*[\d?:]|\W/g, ''),
      });
      return word;
    });
  const told = withoutPrompts(uncounted);
  const [figures, claims, rates]: [Figure[], Claim[], Rate[]] = [[], [], []];
  const hasWords = /\p{L}/u.test(told) && !/^\W*(y|n|yes|no)\W*$|^[\W\dxy]*$/i.test(told);
  let isUnread = !hasWords && /\d\.\d/.test(told);
  let hint = heading;
  for (const sentence of hasWords ? told.replace(POINT, '').split(/[;!]|\.\s/) : []) {
    const isOfRate = RATE.test(sentence);
    const rate = isOfRate ? rateIn(sentence) : undefined;
    const claim = isOfRate ? undefined : claimIn(sentence);
    const numbers = isOfRate ? [] : figuresIn(sentence, styleOf([sentence], style), hint);
    hint = numbers.at(-1)?.hint ?? hintIn(sentence) ?? hint;
    if (rate) rates.push(rate);
    if (claim) claims.push(claim);
    figures.push(...numbers.filter((figure) => figure !== undefined));
    isUnread ||= numbers.includes(undefined);
  }
  const saysNothing = figures.length + claims.length + rates.length === 0;
  const isHeading = saysNothing && !/\d/.test(told);
  const isPlainHeading = isHeading && /:\s*$/.test(told);
  const needsReading =
    namesAnyone(told) ||
    WINNING.test(told) ||
    RATE.test(told) ||
    (hasWords && told.search(POINT) >= 0);
  const numbers = told.replace(POINT, '');
  const hasDecimals = /\d[.,]\d\d|\d\.\d/.test(numbers);
  const isMargin = claims.length > 0 && MARGIN.test(told);
  return {
    line,
    figures,
    claims,
    rates,
    counters,
    hasRateWords: RATE.test(told),
    isUnread: isUnread || (saysNothing && needsReading && !isPlainHeading),
    mayBeScore:
      !isMargin &&
      (hasDecimals || (/\d/.test(numbers) && Boolean(namesAnyone(told) || hintIn(told)))),
    namesSide: namesAnyone(told),
    words: told.replace(/\P{L}+/gu, ''),
    tellsOfWin: WINNING.test(told),
    asks: told !== uncounted,
    hasWords,
    hasNumbers: /\d/.test(told),
    heading: isHeading ? hintIn(told) : undefined,
  };
}
