// Works out which of a line's numbers is which. The best reading is the one in which most lines
// continue from earlier lines and are plausible moves. This works even for a faulty program.
import { bestOf } from '../../groups.js';
import type { Named } from './page.js';

export const FIGURES = ['coinsBefore', 'boardBefore', 'roll', 'coinsAfter', 'boardAfter'] as const;
export type Figures = Readonly<Record<(typeof FIGURES)[number], number>>;

/** Each figure's index among a line's numbers. With `twoDice`, the roll is two adjacent numbers. */
export interface Columns extends Figures {
  readonly twoDice: boolean;
}

/** All that the parser knows about the game. */
export interface Expected {
  readonly coins: readonly number[];
  readonly onBoard: number;
  /** How plausible the figures are as a move, from 0 to 2. */
  senseOf(figures: Figures): number;
}

/** A pair of columns, and how many rows have in `before` what an earlier row had in `after`. */
interface Link {
  readonly before: number;
  readonly after: number;
  readonly count: number;
}

/** With at least `FEW_ROWS` rows, only this many of the best links are tried. */
const BEST_LINKS = 4;
const FEW_ROWS = 8;
/** A row scores 1 for each of its two links, and up to 2 for plausibility. */
const POINTS_A_ROW = 4;
/** Breaks ties: prefer the usual column order, and then a single total to two separate dice. */
const BONUS = { usualOrder: 0.2, total: 0.1 };

export function figuresOf(numbers: readonly number[], columns: Columns): Figures {
  return {
    coinsBefore: numbers[columns.coinsBefore],
    boardBefore: numbers[columns.boardBefore],
    roll: numbers[columns.roll] + (columns.twoDice ? numbers[columns.roll + 1] : 0),
    coinsAfter: numbers[columns.coinsAfter],
    boardAfter: numbers[columns.boardAfter],
  };
}

/** `endOf` gives the number that row i should begin with, if that is in column `after`. */
function linksOf(rows: readonly Named[], endOf: (i: number, after: number) => number): Link[] {
  const places = [...rows[0].numbers.keys()];
  const links = places.flatMap((before) =>
    places.map((after) => {
      const count = rows.filter(({ numbers }, i) => numbers[before] === endOf(i, after)).length;
      // Two columns that are always equal would link trivially, so they count at most once.
      const differ = rows.some(({ numbers }) => numbers[before] !== numbers[after]);
      return { before, after, count: differ ? count : Math.min(count, 1) };
    }),
  );
  const best = links
    .filter(({ before, after }) => before !== after)
    .sort((a, b) => b.count - a.count);
  return rows.length < FEW_ROWS ? best.filter(({ count }) => count > 0) : best.slice(0, BEST_LINKS);
}

/** The best columns for rows with equally many numbers, and how well they fit, from 0 to 1. */
export function columnsOf(
  rows: readonly Named[],
  { coins, onBoard, senseOf }: Expected,
): { columns: Columns; fit: number } | undefined {
  const sameSeat = rows.map((row, i) => rows.slice(0, i).findLast(({ seat }) => seat === row.seat));
  const boards = linksOf(rows, (i, after) => rows[i - 1]?.numbers[after] ?? onBoard);
  const hands = linksOf(rows, (i, after) => sameSeat[i]?.numbers[after] ?? coins[rows[i].seat]);
  const places = [...rows[0].numbers.keys()];
  const isDie = (place: number): boolean =>
    rows.filter(({ numbers }) => !(numbers[place] <= 6)).length <= rows.length / FEW_ROWS;
  const rolls = [
    ...places.map((place) => [place]),
    ...places
      .filter((place) => isDie(place) && isDie(place + 1))
      .map((place) => [place, place + 1]),
  ];

  const readingOf = (
    board: Link,
    hand: Link,
    dice: number[],
  ): { columns: Columns; fit: number }[] => {
    const used = [hand.before, board.before, ...dice, hand.after, board.after];
    if (new Set(used).size < used.length) return [];
    const twoDice = dice.length > 1;
    const columns = {
      coinsBefore: hand.before,
      boardBefore: board.before,
      roll: dice[0],
      coinsAfter: hand.after,
      boardAfter: board.after,
      twoDice,
    };
    const sense = rows.reduce((sum, { numbers }) => sum + senseOf(figuresOf(numbers, columns)), 0);
    const isUsual = used.every((place, i) => i === 0 || place > used[i - 1]);
    const bonus = (isUsual ? BONUS.usualOrder : 0) + (twoDice ? 0 : BONUS.total);
    return [
      { columns, fit: (board.count + hand.count + sense + bonus) / (POINTS_A_ROW * rows.length) },
    ];
  };
  const readings = boards.flatMap((board) =>
    hands.flatMap((hand) => rolls.flatMap((dice) => readingOf(board, hand, dice))),
  );
  return bestOf(readings, ({ fit }) => fit);
}
