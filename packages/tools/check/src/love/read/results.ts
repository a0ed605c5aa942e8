// Reads what a sentence says of who won, and of the win rate.
import type { Winner } from '@oddsmith/love-core/internal';
import { numbersIn, STYLES, type Printed } from '../../read/numbers.js';
import { namesAnyone, whoIn } from './figures.js';

export interface Claim {
  readonly winner: Winner;
  /** What the claim says it is about. A "round" may mean a turn or a game. */
  readonly about?: 'turn' | 'round';
}

export interface Rate {
  readonly fraction?: readonly [wins: number, games: number];
  readonly shares: readonly { printed: Printed; scale: number }[];
}

export const RATE = /win.{0,8}(rate|ratio|percent)|\brate\b|\bwon \d+ (out )?of \d+ games/i;
export const WINNING = /\b(wins?|won|winn\w+|loses?|lost|beats?|tied?|draw|victor\w*)\b/i;

const TIE = /\b(tie|tied|draw|drawn|level|dead heat)\b/i;
const DENIAL = /\b(nobody|no one|neither|none|no)\b/i;
const VERB =
  /(.*?)\b(wins?|won|loses?|lost|beats?|(?:gets?|got) the date|(?:takes?|took) (?:the|this)|(?:is|are|was|were) closer)\b/i;
/** Sentences that claim no winner: a condition, a denial, a count of wins, or the whole match. */
const NO_CLAIM =
  /\b(if|to win|may|will|next time|not|match|so far)\b|n't|(wins?|won|ties?|draws?|lost|losses)\W*\d|\d\s+(wins?|ties?|draws?)\b/i;

export function claimIn(sentence: string): Claim | undefined {
  if (NO_CLAIM.test(sentence)) return undefined;
  const word = /\bgame\b/i.test(sentence)
    ? undefined
    : /\b(turn|day|closer|round)\b/i.exec(sentence)?.[1];
  const about = word === undefined ? undefined : word.toLowerCase() === 'round' ? 'round' : 'turn';
  if (TIE.test(sentence)) return { winner: 'tie', about };
  // "Neither of you was closer" means a tie. Any other denial next to a name is ambiguous.
  if (DENIAL.test(sentence)) {
    const isOfWinning = VERB.test(sentence) || /\bwinner\b/i.test(sentence);
    const isPlain = /\bneither\b/i.test(sentence) || !namesAnyone(sentence);
    return isOfWinning && isPlain ? { winner: 'tie', about } : undefined;
  }
  const [, subject, verb = ''] = VERB.exec(sentence) ?? [];
  const [before, after] = sentence.split(/\bwinner\b/i);
  const who =
    subject === undefined
      ? after !== undefined && (whoIn(after) ?? whoIn(before))
      : whoIn(subject.replace(/.*\d/, ''));
  if (!who) return undefined;
  return { winner: /^los/i.test(verb) === (who === 'player') ? 'rival' : 'player', about };
}

/** The Player's win rate, from a sentence that matches `RATE`. */
export function rateIn(sentence: string): Rate | undefined {
  const [own] = sentence.split(/\b(?:rival|computer|opponent|cpu|tie rate|loss rate|draw rate)/i);
  if (!RATE.test(own) || (/\b(tie|loss|draw)\W+rate/i.test(own) && !namesAnyone(own)))
    return undefined;
  const found = /(\d+)\s*(?:\/|(?:wins? |games? )?(?:out )?of)\s*(\d+)(?![.,]?\d)/i.exec(own);
  const rest = own.slice(own.search(RATE)).replace(found?.[0] ?? '', ' ');
  const shares = numbersIn(rest, /\d,\d/.test(rest) ? STYLES.comma : STYLES.plain).flatMap(
    (printed) => {
      const before = rest.slice(0, printed.at).replace(/\d+ \w+/g, '');
      const after = rest.slice(printed.at + printed.text.length);
      const isCount =
        /^\s*(games?|wins?|ties?|draws?|loss|match|rounds?)/i.test(after) ||
        /(games?|wins|won|played|ties|losses)\W*$/i.test(before);
      if (isCount) return [];
      return { printed, scale: /^\s*(%|percent)/i.test(after) || printed.value > 1 ? 100 : 1 };
    },
  );
  if (!found && shares.length === 0) return undefined;
  return { shares, fraction: found ? [Number(found[1]), Number(found[2])] : undefined };
}
