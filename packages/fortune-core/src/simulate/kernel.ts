// The scalar kernel: the rules again, on bit masks and without branches. It allocates nothing.
import { BOARD_SIZE, PILE, SINGLE_FIELDS } from '../rules.js';

export interface Dice {
  /** The total of two dice. */
  roll(): number;
}

export interface Counts {
  readonly wins: number[];
  rolls: number;
  /** Told the rolls of each game. */
  readonly onGame?: (rolls: number) => void;
}

const byTotal = (value: (total: number) => number): Int32Array =>
  Int32Array.from({ length: BOARD_SIZE }, (_, total) => value(total));

export const FIELD_BIT = byTotal((total) =>
  SINGLE_FIELDS.includes(total) ? 1 << SINGLE_FIELDS.indexOf(total) : 0,
);
const FIELDS_KEPT = byTotal((total) => (total === 2 || total === 12 ? 0 : -1));
const PILE_ADDED = byTotal((total) => (total === PILE ? 1 : 0));
const PILE_KEPT = byTotal((total) => (total === 12 ? 0 : -1));
const BITS_SET = Int32Array.from(
  { length: 128 },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);

export class ScalarKernel {
  private readonly coins: Int32Array;
  /** The seat after each, among the players still in. */
  private readonly after: Int32Array;

  constructor(private readonly start: readonly number[]) {
    this.coins = new Int32Array(start.length);
    this.after = new Int32Array(start.length);
  }

  playGame(dice: Dice, counts: Counts): void {
    const { coins, after, start } = this;
    for (let seat = 0; seat < start.length; seat++) {
      coins[seat] = start[seat];
      after[seat] = seat + 1;
    }
    let previous = start.length - 1;
    after[previous] = 0;
    let fields = 0;
    let pile = 0;
    let onBoard = 0;
    let rolls = 0;
    let seat = 0;
    while (seat !== previous) {
      const total = dice.roll();
      const before = onBoard;
      fields = (fields ^ FIELD_BIT[total]) & FIELDS_KEPT[total];
      pile = (pile + PILE_ADDED[total]) & PILE_KEPT[total];
      onBoard = BITS_SET[fields] + pile;
      if ((coins[seat] += before - onBoard) === 0) after[previous] = after[seat];
      else previous = seat;
      seat = after[seat];
      rolls++;
    }
    counts.wins[seat]++;
    counts.rolls += rolls;
    counts.onGame?.(rolls);
  }
}
