// Where each state lies in a vector of doubles.
//
// level   All states with one number of players.
// loose   The coins that are in hands or on the pile, which is all that are not in rooms.
// row     The states of one board in which one player, the row's, has the same coins.
// rank    The place of a list of coins among all lists of its length. Smaller sums come first.
//
// A vector is ordered by board, then by row, and then by the rank of the other players' coins. So
// every row lists the start of one and the same sequence, and a roll, which changes the mover's coins
// alone, leads from a whole row to a whole row. In a stored vector the row's player has just moved.
import type { Board } from './boards.js';
import { DOUBLE_BYTES } from './space.js';

/** SIMD works on so many doubles at a time, and may read twice as many past the end of a row. */
const GROUP = 8;

export function choose(n: number, k: number): number {
  if (n < k) return 0;
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = Math.round((ways * (n - k + i)) / i);
  return ways;
}

/** By the combinatorial number system, applied to the list's running sums. */
function rankOf(coins: readonly number[]): number {
  let rank = 0;
  let sum = 0;
  coins.forEach((count, i) => {
    sum += count;
    rank += choose(sum - 1, i + 1);
  });
  return rank;
}

/** Changes the running sums of a list into those of the list with the next rank. */
function advance(sums: Int32Array): void {
  let i = 0;
  for (; i + 1 < sums.length && sums[i] + 1 === sums[i + 1]; i++) sums[i] = i + 1;
  sums[i]++;
}

function wholeGroups(length: number): number {
  return GROUP * Math.ceil(length / GROUP);
}

export class Level {
  readonly states: number;
  /** Where each board's states begin. */
  readonly starts: number[] = [];
  /** The states, rounded up for SIMD. A vector's spare row (see chain.ts) begins here. */
  readonly length: number;
  /** The doubles that a vector takes up, with its spare row and room to read past that. */
  readonly span: number;

  constructor(
    readonly boards: readonly Board[],
    /** All the coins in play. */
    readonly total: number,
    readonly players: number,
  ) {
    let states = 0;
    for (const { coins } of boards) {
      this.starts.push(states);
      states += choose(total - coins, players);
    }
    this.states = states;
    this.length = wholeGroups(states);
    this.span = this.length + wholeGroups(this.rowLength(total, 1)) + 2 * GROUP;
  }

  loose(board: number): number {
    return this.total - this.boards[board].coins;
  }

  /** The states of the row whose player has `coins`. */
  rowLength(loose: number, coins: number): number {
    return choose(loose - coins, this.players - 1);
  }

  /** Where that row begins among its board's states. */
  rowStart(loose: number, coins: number): number {
    return choose(loose, this.players) - choose(loose - coins + 1, this.players);
  }

  /** Where it begins in a vector. */
  rowAt(board: number, coins: number): number {
    return this.starts[board] + this.rowStart(this.loose(board), coins);
  }

  /** The place of a state, given the coins from the mover onwards. */
  placeOf(board: number, coins: readonly number[]): number {
    const justMoved = coins[coins.length - 1];
    return this.rowAt(board, justMoved) + rankOf(coins.slice(0, -1));
  }

  /**
   * A state is worked out in the mover's row, but stored in the row of the player before. This
   * fills `places` with where each goes, in bytes from its board's start: it is `placeOf` in bulk.
   */
  writePlaces(loose: number, places: Uint32Array): void {
    const others = this.players - 1;
    const upToLoose = [...Array(loose + 1).keys()];
    const ways = Array.from({ length: others + 1 }, (_, k) => upToLoose.map((n) => choose(n, k)));
    const rowStarts = upToLoose.map((coins) => this.rowStart(loose, coins));
    let written = 0;
    for (let mover = 1; mover + others <= loose; mover++) {
      // The running sums of the others' coins, starting with one coin each.
      const sums = Int32Array.from({ length: others }, (_, i) => i + 1);
      for (let left = this.rowLength(loose, mover); left > 0; left--) {
        const justMoved = sums[others - 1] - (others > 1 ? sums[others - 2] : 0);
        let rank = mover - 1;
        for (let i = 0; i < others - 1; i++) rank += ways[i + 2][mover + sums[i] - 1];
        places[written++] = DOUBLE_BYTES * (rowStarts[justMoved] + rank);
        advance(sums);
      }
    }
  }
}
