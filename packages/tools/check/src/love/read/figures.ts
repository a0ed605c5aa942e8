// Reads the numbers of a sentence by their English labels.
import { numbersIn, type NumberStyle, type Printed } from '../../read/numbers.js';

export type Who = 'player' | 'rival';

/** What a label suggests. A `score` may be a turn's, or the sum so far. */
export type Hint = 'distance' | 'score' | 'total';

export interface Figure {
  readonly who: Who;
  readonly hint?: Hint;
  readonly printed: Printed;
  /** The label's words, if some are unfamiliar or none says what the number is. */
  readonly oddLabel?: string;
}

const PLAYER = /\b(player|you|your|yours|user)\b/i;
const RIVAL = /\b(rival|computer|opponent|cpu)s?\b/i;
/** What may follow a number and still belong to it. */
const UNIT =
  /^(\s*\b(blocks?|units?|steps?|points?|pts|km|away|from( the| your)? love( interest)?|in total|so far|this (turn|round))\b)*/i;
/** Words that introduce the margin between the two sides, which is neither side's score. */
export const MARGIN = /\b(by|leads?|margin|differ\w*|ahead|behind)\b/i;
const PLAIN_WORDS = new Set(
  `player you your user rival computer opponent cpu s score scores scored total totals final distance distances dist
  point points pts current running overall cumulative sum turn round game this the a an is are was were has have had now so
  far and but while vs of to from for in at end between love interest l block blocks unit units step steps away`.split(
    /\s+/,
  ),
);

/** The side that a text names, if it names exactly one. "Your rival" means the Rival. */
export function whoIn(text: string): Who | undefined {
  const isPlayer = PLAYER.test(text.replace(/\byour (rival|opponent|love)/gi, '$1'));
  return isPlayer === RIVAL.test(text) ? undefined : isPlayer ? 'player' : 'rival';
}

export function namesAnyone(text: string): boolean {
  return PLAYER.test(text) || RIVAL.test(text);
}

export function hintIn(text: string): Hint | undefined {
  if (/\b(totals?|final|overall|so far|cumulative|running|sum)\b/i.test(text)) return 'total';
  if (
    /\bdist|\baway\b|\bfrom (the |your )?love|\b(turn|round) (score|points)|this (turn|round)/i.test(
      text,
    )
  )
    return 'distance';
  return /\b(score[sd]?|points|pts)\b/i.test(text) ? 'score' : undefined;
}

/** A figure for each number, or undefined if it has no owner. `heading` is the earlier hint. */
export function figuresIn(
  sentence: string,
  style: NumberStyle,
  heading?: Hint,
): (Figure | undefined)[] {
  let who: Who | undefined;
  let hint = heading;
  let start = 0;
  const numbers = numbersIn(sentence, style);
  // In "Player 6 - 9 Rival" a name may belong to the number before it, or to the one after it.
  const afterLast = sentence
    .slice(numbers.at(-1)?.at)
    .replace(/^[\d.,]*/, '')
    .replace(UNIT, '');
  if (numbers.length > 1 && namesAnyone(afterLast)) return numbers.map(() => undefined);
  return numbers.map((printed) => {
    const label = sentence.slice(start, printed.at);
    const end = printed.at + printed.text.length;
    const unit = UNIT.exec(sentence.slice(end))?.[0] ?? '';
    start = end + unit.length;
    // "Player: distance 2, score 5" names the Player once for both.
    if (namesAnyone(label)) who = whoIn(label);
    else if (!/\p{L}/u.test(label + unit)) who = undefined;
    hint = hintIn(`${label} ${unit}`) ?? hint;
    const words = label.toLowerCase().match(/\p{L}+/gu) ?? [];
    const isCount = /^\s*(%|turns?|games?|wins?|times|by)(?!\p{L})/iu.test(sentence.slice(end));
    const isPlain = hint && !isCount && words.every((word) => PLAIN_WORDS.has(word));
    const oddLabel = isPlain ? undefined : words.filter((word) => !namesAnyone(word)).join(' ');
    return who && !MARGIN.test(label) ? { who, hint, printed, oddLabel } : undefined;
  });
}
