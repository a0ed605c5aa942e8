// Reads what follows the moves: lists of players with numbers, and lines about the board.
import { wholeNumbersIn } from '../../read/numbers.js';
import type { Line, Named } from './page.js';

/** One player in a list. */
export type Entry = Pick<Named, 'line' | 'seat' | 'numbers' | 'wording'>;

const BOARD = /board|table|brett|tisch|spielfeld|plateau|tablero|tabellone|tavol|bord|plansz/i;
const NOT_BOARD = /round|part|field|game\b(?! ?board)/i;

/** If a line lists several players, each gets the two numbers after the name and the one before. */
function entriesIn({ line, text, seat, seats, numbers, wording }: Line): Entry[] {
  if (seat !== undefined && seats.length === 1)
    return numbers.length > 0 ? [{ line, seat, numbers, wording }] : [];
  const pieces = text.split('@').map(wholeNumbersIn);
  return seats.map((own, i) => {
    const [first = NaN, second = NaN] = pieces[i + 1];
    return { line, seat: own, numbers: [first, second, pieces[i].at(-1) ?? NaN], wording };
  });
}

/** Groups consecutive entries that have equally many numbers. One repeated name is tolerated. */
export function listsIn(lines: readonly Line[]): Entry[][] {
  const entries = lines.flatMap(entriesIn);
  const lists: Entry[][] = [];
  entries.forEach((entry, i) => {
    const list = lists.at(-1) ?? [];
    const last = list.at(-1);
    const isRepeat = (one?: Entry): boolean => list.some(({ seat }) => seat === one?.seat);
    const isNextRepeat = isRepeat(entries[i + 1]) && entries[i + 1].line - entry.line <= 1;
    const beginsAgain = isRepeat(entry) && (isNextRepeat || entry.wording !== last?.wording);
    const goesOn =
      last && entry.line - last.line <= 2 && entry.numbers.length === last.numbers.length;
    if (goesOn && !beginsAgain) list.push(entry);
    else lists.push([entry]);
  });
  return lists;
}

/** The numbers in a line about the board. If it names players, only those after "board" count. */
export function boardNumbersIn({ text, seats, numbers }: Line): readonly number[] {
  if (!BOARD.test(text) || NOT_BOARD.test(text)) return [];
  return seats.length === 0
    ? numbers
    : wholeNumbersIn(text.slice(text.search(BOARD)).split('@')[0]);
}
