// Reads what a line says: distances, scores, who won and the win rate, by their English labels.
import type { Winner } from '@oddsmith/love-core/internal';
import { numbersIn, STYLES, type NumberStyle, type Printed } from '../../read/numbers.js';

export type Who = 'player' | 'rival';

export interface Figure {
  readonly line: number;
  readonly who: Who;
  readonly kind: 'distance' | 'score' | 'total';
  readonly printed: Printed;
  /** Figures with the same label mean the same. */
  readonly label: string;
  /** The label is one of the plain ones, which leave no doubt of what is meant. */
  readonly isPlain: boolean;
}

export interface Claim {
  readonly line: number;
  readonly winner: Winner;
  readonly words: string;
}

export interface Rate {
  readonly line: number;
  readonly fraction?: readonly [wins: number, games: number];
  readonly shares: readonly { printed: Printed; scale: number }[];
}

const PLAYER = /\b(player|you|your|yours|user)\b/i;
const RIVAL = /\b(rival|computer|opponent|cpu)s?\b/i;
const PLAIN =
  /^\W*((final|total) )?(the )?(player|rival|your)('s)? ((total|final|current) )?(score|total|distance( (to|from) (the )?love( interest)?)?)( is| was)?\W*$/i;
const RATE = /win.{0,6}(rate|ratio|percent)|\brate\b/i;

export const AGAIN =
  /play(?!er).{0,20}again|again\W{0,4}\by\b|another (game|match|round|one)|rematch|replay|\by\s*\/\s*n\b|\byes\s*(\/|or)\s*no\b/i;

/** Commas are decimal signs if they stand before long runs of digits, and points never do. */
export function styleOf(lines: readonly string[]): NumberStyle {
  const count = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  return count(/\d,\d{2}/) > count(/\d\.\d/) ? STYLES.comma : STYLES.plain;
}

function whoIn(text: string): Who | undefined {
  const [isPlayer, isRival] = [
    PLAYER.test(text.replace(/\byour (rival|opponent|love)/gi, '$1')),
    RIVAL.test(text),
  ];
  return isPlayer === isRival ? undefined : isPlayer ? 'player' : 'rival';
}

function kindIn(text: string): Figure['kind'] | undefined {
  if (/\b(totals?|final|overall|so far|cumulative|sum)\b/i.test(text)) return 'total';
  if (/\bdist|\baway\b|\b(turn|round) score|this (turn|round)/i.test(text)) return 'distance';
  return /\bscores?\b/i.test(text) ? 'score' : undefined;
}

/** `heading` is an earlier line such as "Final scores:", which says what the lines under it are. */
export function figuresIn(
  text: string,
  line: number,
  style: NumberStyle,
  heading: string,
): Figure[] {
  if (RATE.test(text)) return [];
  const numbers = numbersIn(text, /\d\.\d/.test(text) ? STYLES.plain : style);
  const ends = [0, ...numbers.map(({ at, text: digits }) => at + digits.length), text.length];
  let kind = kindIn(heading);
  let who: Who | undefined;
  return numbers.flatMap((printed, i) => {
    // A prompt whose answer is not shown may stand before the label.
    const label = text
      .slice(ends[i], printed.at)
      .replace(/^.*(\?|\b(enter|type|pick|choose|guess)\b[^:>]*[:>]|\)\s*[:>])(?=.*\p{L})/isu, '');
    const after = text.slice(ends[i + 1], numbers[i + 1]?.at);
    const isPoint = /[([]\s*$/.test(label) && /^\s*,/.test(after);
    const isPrompt =
      /\b(enter|type|pick|choose|guess|coordinates?|position|point|turn|round|game|[xy])\W*$/i.test(
        label,
      ) && !/this (turn|round)/i.test(label);
    const ownKind = kindIn(label);
    // "Player: distance 2, score 5" names the Player once for both.
    who = whoIn(label) ?? (ownKind && !PLAYER.test(label) ? who : undefined);
    kind = ownKind ?? kind ?? kindIn(after.slice(0, 12)) ?? kindIn(text.slice(0, printed.at));
    if (
      !who ||
      !kind ||
      isPoint ||
      isPrompt ||
      /^\s*(turns?|games?|wins?|by)\b/i.test(after) ||
      /\b(wins?|won|by)\W*$/i.test(label)
    )
      return [];
    const tidy = label.trim().replace(/\s+/g, ' ').toLowerCase();
    return { line, who, kind, printed, label: `${who} ${kind} ${tidy}`, isPlain: PLAIN.test(tidy) };
  });
}

export function claimsIn(text: string, line: number): Claim[] {
  return text.split(/[;!]|\.\s/).flatMap((words): Claim[] => {
    const isOfTurn = /\b(turn|round|closer)\b/i.test(words) && !/\b(game|match)\b/i.test(words);
    if (
      isOfTurn ||
      RATE.test(words) ||
      /\?|\b(if|to win|not)\b|n't|(wins?|won|ties?|draws?|lost|losses)\W*\d|\d\s+(wins?|ties?|draws?)\b/i.test(
        words,
      )
    )
      return [];
    const claim = (winner: Winner): Claim[] => [
      { line, winner, words: words.trim().replace(/[\d.]+/g, '#') },
    ];
    if (/\b(tie|tied|draw|drawn|(nobody|no one|neither\b.*) (wins|won))\b/i.test(words))
      return claim('tie');
    const [, subject, verb] = /(.*?)\b(wins?|won|loses?|lost)\b/i.exec(words) ?? [];
    const who =
      whoIn(subject?.split(/\d/).at(-1) ?? /\bwinner\b(.*)/i.exec(words)?.[1] ?? '') ??
      whoIn(/(.*)\bwinner\b/i.exec(words)?.[1] ?? '');
    if (!who) return [];
    return claim(/^los/i.test(verb ?? '') === (who === 'player') ? 'rival' : 'player');
  });
}

export function rateIn(text: string, line: number): Rate | undefined {
  const label = RATE.exec(text);
  if (!label || RIVAL.test(text.slice(Math.max(0, label.index - 12), label.index)))
    return undefined;
  const rest = text.slice(label.index).split(RIVAL)[0];
  const found = /(\d+)\s*(?:\/|of|out of)\s*(\d+)/i.exec(rest);
  const others = found ? rest.replace(found[0], ' ') : rest;
  const shares = numbersIn(others, /\d,\d/.test(others) ? STYLES.comma : STYLES.plain).flatMap(
    (printed) => {
      const after = others.slice(printed.at + printed.text.length);
      if (
        /^\s*(games?|wins?|ties?|draws?|loss|match|rounds?)/i.test(after) ||
        /(games?|wins|won|played|ties|losses)\W*$/i.test(
          others.slice(0, printed.at).replace(/\d+ \w+/g, ''),
        )
      )
        return [];
      return { printed, scale: /^\s*(%|percent)/i.test(after) || printed.value > 1 ? 100 : 1 };
    },
  );
  if (!found && shares.length === 0) return undefined;
  return { line, shares, fraction: found ? [Number(found[1]), Number(found[2])] : undefined };
}
