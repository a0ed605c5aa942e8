// Replays one game a roll at a time, under the correct rules or with a mistake.
import { coinsAfter, OUT, settle, type Rules } from '@oddsmith/fortune-core/internal';
import type { Variant } from './mistakes.js';

export class Replay {
  readonly coins: number[];
  /** The seats still in, in the order of their turns. */
  readonly playing: number[];
  round = 1;
  /** The last player left, once there is one. */
  winner: number | undefined;
  private turn = 0;
  private isRoundDone = false;
  private readonly rules: Rules;

  constructor(
    private readonly variant: Variant,
    coins: readonly number[],
    order: readonly number[],
    public board: number[],
  ) {
    this.coins = [...coins];
    this.playing = [...order];
    this.rules =
      variant.staysWithNone === 'until unpaid'
        ? { ...variant.rules, out: 'cannot-pay' }
        : variant.rules;
  }

  get mover(): number {
    return this.playing[this.turn];
  }

  get isOver(): boolean {
    if (this.winner === undefined) return false;
    return !this.variant.finishesRound || this.isRoundDone;
  }

  /** Plays the mover's roll, and says whether that put them out. */
  play(total: number): boolean {
    const { mover, coins, board, rules } = this;
    const { staysWithNone } = this.variant;
    let isOut: boolean;
    if (staysWithNone === 'until in debt' || staysWithNone === 'for good') {
      coins[mover] += settle(rules, board, total);
      isOut = staysWithNone === 'until in debt' && coins[mover] < 0;
    } else {
      const after = coinsAfter(rules, board, coins[mover], total);
      isOut = after === OUT;
      coins[mover] = isOut ? 0 : after;
    }
    this.passTurn(isOut);
    return isOut;
  }

  private passTurn(isOut: boolean): void {
    const { playing } = this;
    const { skips, finishesRound } = this.variant;
    const wasLast = this.turn === playing.length - 1;
    if (isOut) playing.splice(this.turn, 1);
    if (!isOut || skips) this.turn++;
    if (playing.length === 1) this.winner ??= playing[0];
    if (playing.length === 0 && finishesRound === 'winner can fall') this.winner = -1;
    this.isRoundDone = this.turn >= playing.length;
    if (!this.isRoundDone) return;
    this.round++;
    this.turn = isOut && wasLast && skips === 'always' && playing.length > 1 ? 1 : 0;
  }
}
