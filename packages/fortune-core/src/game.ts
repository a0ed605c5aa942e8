import { scriptedRng, type Rng } from '@oddsmith/rng';
import { requireWhole } from '@oddsmith/rng/check';
import { HouseOfFortune } from './house.js';
import { Player } from './player.js';
import type { Position } from './position.js';
import { NAMES } from './settings.js';

/** Two faces that make `total`. */
export function facesOf(total: number): number[] {
  const half = requireWhole('A roll', total, 2, 12) / 2;
  return [Math.floor(half), Math.ceil(half)];
}

export function diceShowing(totals: readonly number[]): Rng {
  return scriptedRng(totals.flatMap(facesOf));
}

/** A player for each seat, with ids from 0. The pool is left as it was, for the caller's own players. */
function seated(coins: readonly number[], rng: Rng): Player[] {
  const nextId = Player.idPool;
  Player.setIdPool(0);
  const players = coins.map((count, seat) => new Player(NAMES[seat], count, rng));
  Player.setIdPool(nextId);
  return players;
}

/** One game in progress: the board, the players still in, and whose turn it is. */
export class OngoingGame {
  readonly house: HouseOfFortune;
  /** In the order of their turns. A player's id is their seat. */
  readonly players: Player[];
  round = 1;
  private turn = 0;

  constructor({ rules, coins, board, order }: Position, rng: Rng) {
    this.house = new HouseOfFortune(rules);
    board.forEach((count, field) => (this.house.board[field] = count));
    const bySeat = seated(coins, rng);
    this.players = order.map((seat) => bySeat[seat]);
    for (const player of this.players) player.setInWithoutCoins(rules.out === 'cannot-pay');
  }

  get mover(): Player {
    return this.players[this.turn];
  }

  get isOver(): boolean {
    return this.players.length === 1;
  }

  /** Plays one move, and returns the total rolled. */
  move(): number {
    const total = this.house.nextPlayer(this.mover);
    // The next player slides into the place of one who leaves.
    if (this.mover.outOfGame()) this.players.splice(this.turn, 1);
    else this.turn++;
    if (this.turn === this.players.length) {
      this.turn = 0;
      this.round++;
    }
    return total;
  }
}
