// The rules in the form that the kernels and the solver are tuned for: the rooms as bits, and all
// piles as one. `isTuned` tries that form against the rules themselves, so that a change to an
// effect, or a new one, is declined and never silently played as something else.
import { coinsAfter, emptyBoard, OUT, TOTALS, type Effect, type Rules } from './rules.js';

export interface Action {
  /** Flips the bit of its own room. */
  readonly flips?: true;
  readonly clearsRooms?: true;
  readonly addsToPile?: true;
  readonly clearsPile?: true;
  readonly paysHouse?: true;
}

const ACTIONS: Readonly<Partial<Record<Effect, Action>>> = {
  room: { flips: true },
  pile: { addsToPile: true },
  nothing: {},
  sweep: { clearsRooms: true },
  king: { clearsRooms: true, clearsPile: true },
  pay: { paysHouse: true },
};

/** Coins that each pile is tried with. */
const TRIED_PILES = [0, 1, 7];

export function actionOf({ effects }: Rules, total: number): Action {
  return ACTIONS[effects[total]] ?? {};
}

export function bitOf({ rooms }: Rules, total: number): number {
  return rooms.includes(total) ? 1 << rooms.indexOf(total) : 0;
}

export function roomBits(rules: Rules, board: readonly number[]): number {
  return rules.rooms.reduce((bits, room) => bits | (board[room] > 0 ? bitOf(rules, room) : 0), 0);
}

export function pileOn({ piles }: Rules, board: readonly number[]): number {
  return piles.reduce((coins, pile) => coins + board[pile], 0);
}

export function bitsSet(bits: number): number {
  return bits.toString(2).replaceAll('0', '').length;
}

/** Coins that the player is tried with. */
const TRIED_HANDS = [0, 1, 2, 3];

/** The kernels count a player out who has no coin left or, under `cannot-pay`, who owes one. */
function goesOutAlike(
  rules: Rules,
  board: readonly number[],
  total: number,
  gain: number,
): boolean {
  const fewest = rules.out === 'cannot-pay' ? 0 : 1;
  return TRIED_HANDS.filter((coins) => coins >= fewest).every(
    (coins) =>
      coinsAfter(rules, [...board], coins, total) === (coins + gain < fewest ? OUT : coins + gain),
  );
}

function actsAlike(rules: Rules, before: readonly number[], total: number): boolean {
  const action = actionOf(rules, total);
  const [bits, pile] = [roomBits(rules, before), pileOn(rules, before)];
  const bitsAfter = action.clearsRooms ? 0 : bits ^ (action.flips ? bitOf(rules, total) : 0);
  const pileAfter = action.clearsPile ? 0 : pile + (action.addsToPile ? 1 : 0);
  const boardCoins = bitsSet(bitsAfter) + pileAfter;
  const gain = bitsSet(bits) + pile - boardCoins - (action.paysHouse ? 1 : 0);
  const board = [...before];
  return (
    rules.settle(board, total) === gain &&
    goesOutAlike(rules, before, total, gain) &&
    roomBits(rules, board) === bitsAfter &&
    pileOn(rules, board) === pileAfter &&
    board.reduce((sum, coins) => sum + coins) === boardCoins
  );
}

export function isTuned(rules: Rules): boolean {
  const { rooms, piles } = rules;
  const filled = [
    [],
    rooms,
    ...rooms.flatMap((room) => [[room], rooms.filter((other) => other !== room)]),
  ];
  return filled.every((full) =>
    TRIED_PILES.every((coins) => {
      const board = emptyBoard().map((_, field) =>
        piles.includes(field) ? coins : Number(full.includes(field)),
      );
      return TOTALS.every((total) => actsAlike(rules, board, total));
    }),
  );
}
