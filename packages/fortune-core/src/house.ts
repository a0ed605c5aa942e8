import type { Player } from './player.js';
import { BOARD_SIZE, emptyBoard, settle } from './rules.js';
import { sum } from './settings.js';

export class HouseOfFortune {
  static readonly BOARD_SIZE: number = BOARD_SIZE;

  /** Coins by field, indexed by the total of the dice. */
  readonly board: number[] = emptyBoard();

  /** Has `player` roll, settles the coins and returns the total rolled. */
  nextPlayer(player: Player): number {
    if (player.outOfGame()) throw new RangeError(`${player.getName()} is out and cannot roll.`);
    const total = player.rollDice();
    const gain = settle(this.board, total);
    if (gain < 0) player.looseCoin();
    else player.winCoins(gain);
    return total;
  }

  noOfCoinsOnBoard(): number {
    return sum(this.board);
  }
}
