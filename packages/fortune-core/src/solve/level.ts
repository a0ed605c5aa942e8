// Where each state with a given number of players lies in a vector.
//
// A vector is ordered by board, then by one player's coins (a row), then by the coins of the rest.
// The rest are ranked by their sum first, so every row lists a prefix of the same sequence, and a
// roll leads from a whole row to a whole row. In a stored vector, the row's player has just moved.
import { allBoards } from './boards.js';

export function choose(n: number, k: number): number {
  if (n < k) return 0;
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = Math.round((ways * (n - k + i)) / i);
  return ways;
}

/** The place of some players' coins among all such lists, by the combinatorial number system. */
function rankOf(coins: readonly number[]): number {
  let sum = 0;
  return coins.reduce((rank, count, i) => rank + choose((sum += count) - 1, i + 1), 0);
}

export class Level {
  readonly states: number;
  /** Where each board's states begin. */
  readonly starts: number[] = [];
  /** Where a vector's spare row begins: the states, rounded up for SIMD. */
  readonly length: number;
  /** Elements that a vector takes up, with its spare row and room for SIMD to read past it. */
  readonly span: number;

  constructor(
    readonly total: number,
    readonly players: number,
  ) {
    let states = 0;
    for (const { coins } of allBoards()) {
      this.starts.push(states);
      states += choose(total - coins, players);
    }
    this.states = states;
    this.length = 8 * Math.ceil(states / 8);
    this.span = this.length + 8 * Math.ceil(choose(total - 1, players - 1) / 8 + 2);
  }

  /** Coins that are in hands or on the pile. */
  loose(board: number): number {
    return this.total - allBoards()[board].coins;
  }

  /** Where a row begins among its board's states. */
  rowStart(loose: number, coins: number): number {
    return choose(loose, this.players) - choose(loose - coins + 1, this.players);
  }

  rowAt(board: number, coins: number): number {
    return this.starts[board] + this.rowStart(this.loose(board), coins);
  }

  /** The place of a state, given the coins from the mover onwards. */
  placeOf(board: number, coins: readonly number[]): number {
    return this.rowAt(board, coins[coins.length - 1]) + rankOf(coins.slice(0, -1));
  }

  /**
   * Fills `places` for one number of loose coins. A state is worked out in the mover's row, but
   * stored in the row of the player before; this is the byte offset at which it goes.
   */
  writePlaces(loose: number, places: Uint32Array): void {
    const rest = this.players - 1;
    const table = Array.from({ length: rest + 1 }, (_, k) =>
      Array.from({ length: loose + 1 }, (_, n) => choose(n, k)),
    );
    const rowStarts = table[0].map((_, coins) => this.rowStart(loose, coins));
    let at = 0;
    for (let mover = 1; mover + rest <= loose; mover++) {
      // Runs through the running sums of the rest in the order of their rank, the last sum outermost.
      const visit = (i: number, above: number, place: number): void => {
        if (i === 0) return void (places[at++] = 8 * (place + mover - 1));
        for (let sum = i; sum < above; sum++)
          visit(i - 1, sum, place + table[i + 1][mover + sum - 1]);
      };
      for (let sum = rest; mover + sum <= loose; sum++) {
        if (rest === 1) visit(0, 0, rowStarts[sum]);
        for (let before = rest - 1; rest > 1 && before < sum; before++) {
          visit(rest - 2, before, rowStarts[sum - before] + table[rest][mover + before - 1]);
        }
      }
    }
  }
}
