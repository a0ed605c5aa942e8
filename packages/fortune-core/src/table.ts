import type { Rng } from '@oddsmith/rng';
import { HouseOfFortune } from './house.js';
import { Player } from './player.js';
import { NAMES } from './settings.js';

/** One game in progress: the board, the players still in, and whose turn it is. */
export class Table {
  readonly house = new HouseOfFortune();
  readonly players: Player[];
  round = 1;
  private turn = 0;

  constructor(coins: readonly number[], rng: Rng) {
    this.players = coins.map((count, seat) => new Player(NAMES[seat], count, rng, seat));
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
