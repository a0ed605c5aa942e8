// Works out which of a line's numbers is which, from what holds even in a wrong program: the board
// and the coins go on from one move to the next, and no coin comes from nowhere.
import { emptyBoard, type Rules } from '@oddsmith/fortune-core/internal';
import type { Named } from './named.js';

export interface Figures {
  readonly coinsBefore: number;
  readonly boardBefore: number;
  readonly roll: number;
  readonly coinsAfter: number;
  readonly boardAfter: number;
}

/** Each figure's place among a line's numbers. With `twoDice`, the roll is that number and the next. */
export interface Columns extends Figures {
  readonly twoDice: boolean;
}

export const FIGURES = ['coinsBefore', 'boardBefore', 'roll', 'coinsAfter', 'boardAfter'] as const;

const BEST_PAIRS = 4;
const POINTS_A_LINE = 4;

export function figuresOf(numbers: readonly number[], columns: Columns): Figures {
  return {
    coinsBefore: numbers[columns.coinsBefore],
    boardBefore: numbers[columns.boardBefore],
    roll: numbers[columns.roll] + (columns.twoDice ? numbers[columns.roll + 1] : 0),
    coinsAfter: numbers[columns.coinsAfter],
    boardAfter: numbers[columns.boardAfter],
  };
}

/** Whether the roll could give this gain on some board. */
export function isPlausible(
  rules: Rules,
  { roll, coinsBefore, coinsAfter, boardBefore }: Figures,
): boolean {
  if (!(roll in rules.effects)) return false;
  const full = emptyBoard().map((_, field) =>
    rules.piles.includes(field) ? boardBefore : Number(rules.rooms.includes(field)),
  );
  const [least, most] = [emptyBoard(), full].map((board) => rules.settle(board, roll));
  const gain = coinsAfter - coinsBefore;
  return least === 0 ? gain >= 0 && gain <= most : gain === least || gain === most;
}

export function keepsCoins(
  rules: Rules,
  { roll, coinsBefore, boardBefore, coinsAfter, boardAfter }: Figures,
): boolean {
  const lost = coinsBefore + boardBefore - coinsAfter - boardAfter;
  return lost === 0 || (lost === 1 && rules.effects[roll] === 'pay');
}

/** The pairs of columns in which a row's "before" most often is the "after" of the row that it follows. */
function goingOn(
  rows: readonly Named[],
  earlier: readonly (Named | undefined)[],
  first: (row: Named) => number,
): { before: number; after: number; score: number }[] {
  const places = [...rows[0].numbers.keys()];
  const pairs = places.flatMap((before) =>
    places
      .filter((after) => after !== before)
      .map((after) => {
        const goesOn = rows.filter(
          (row, i) => row.numbers[before] === (earlier[i]?.numbers[after] ?? first(row)),
        );
        // Two columns that never differ go on from each other, and mean nothing.
        const differs = rows.some(({ numbers }) => numbers[before] !== numbers[after]);
        return { before, after, score: goesOn.length - Number(!differs) * (rows.length - 1) };
      }),
  );
  return pairs.sort((a, b) => b.score - a.score).slice(0, rows.length < 8 ? undefined : BEST_PAIRS);
}

export interface Start {
  readonly rules: Rules;
  readonly coins: readonly number[];
  readonly onBoard: number;
}

/** The best columns for rows with equally many numbers, and how well they fit, from 0 to 1. */
export function columnsOf(
  rows: readonly Named[],
  { rules, coins, onBoard }: Start,
): { columns: Columns; fit: number } {
  const sameSeat = rows.map((row, i) => rows.slice(0, i).findLast(({ seat }) => seat === row.seat));
  const boards = goingOn(rows, [undefined, ...rows], () => onBoard);
  const hands = goingOn(rows, sameSeat, ({ seat }) => coins[seat]);
  const places = [...rows[0].numbers.keys()];
  const isDie = (place: number): boolean =>
    rows.every(({ numbers }) => numbers[place] >= 0 && numbers[place] <= 6);
  const rolls = [
    ...places.map((roll) => ({ roll, twoDice: false })),
    ...places
      .filter((roll) => isDie(roll) && isDie(roll + 1))
      .map((roll) => ({ roll, twoDice: true })),
  ];
  let best = {
    columns: {
      coinsBefore: 0,
      boardBefore: 1,
      roll: 2,
      coinsAfter: 3,
      boardAfter: 4,
      twoDice: false,
    },
    score: -1,
  };
  for (const board of boards) {
    for (const hand of hands) {
      if (board.score + hand.score + 2 * rows.length < best.score) continue;
      for (const { roll, twoDice } of rolls) {
        const used = [hand.before, board.before, roll, hand.after, board.after];
        if (new Set([...used, twoDice ? roll + 1 : -1]).size <= used.length) continue;
        const columns = {
          coinsBefore: hand.before,
          boardBefore: board.before,
          roll,
          coinsAfter: hand.after,
          boardAfter: board.after,
          twoDice,
        };
        const all = rows.map(({ numbers }) => figuresOf(numbers, columns));
        const sound =
          all.filter((one) => keepsCoins(rules, one)).length +
          all.filter((one) => isPlausible(rules, one)).length;
        // Among equals the usual order wins, and a total wins over two dice.
        const isUsual = used.every((place, i) => i === 0 || place > used[i - 1]);
        const score = board.score + hand.score + sound + (isUsual ? 0.2 : 0) + (twoDice ? 0 : 0.1);
        if (score > best.score) best = { columns, score };
      }
    }
  }
  return { columns: best.columns, fit: best.score / (POINTS_A_LINE * rows.length) };
}
