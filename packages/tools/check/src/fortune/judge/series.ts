// Replays part 2 with a program's own dice, under the correct rules or with a mistake.
import { DEFAULTS, emptyBoard } from '@oddsmith/fortune-core/internal';
import { rollerFor, type Candidate } from './generators.js';
import type { Variant } from './mistakes.js';
import { Replay } from './replay.js';

/** The budget of rolls for all the replays with one candidate generator. */
const REPLAY_ROLLS = 3e7;
const LONGEST_GAME = 1e5;

/** The wins of each seat. Stops early as soon as a seat has more wins than `most` allows. */
export function playSeries(
  variant: Variant,
  games: number,
  roll: () => number,
  most?: readonly number[],
): number[] {
  const coins = variant.hasEqualCoins ? DEFAULTS.evenCoins : DEFAULTS.coins;
  const order = [...coins.keys()];
  const wins = coins.map(() => 0);
  let board = emptyBoard();
  for (let played = 0; played < games; played++) {
    const game = new Replay(variant, coins, order, variant.keepsBoard ? board : emptyBoard());
    for (let rolls = 0; !game.isOver; rolls++) {
      if (rolls === LONGEST_GAME) return wins;
      game.play(roll());
    }
    const { winner = -1 } = game;
    if (winner >= 0 && ++wins[winner] > (most?.[winner] ?? Infinity)) return wins;
    board = game.board;
  }
  return wins;
}

/** Caches a generator's totals, so that every variant can be replayed on the same rolls. */
class Tape {
  used = 0;
  private totals = new Uint8Array(0);
  private readonly roll: () => number;

  constructor(candidate: Candidate) {
    this.roll = rollerFor(candidate);
  }

  from(first: number): () => number {
    let at = first;
    return () => {
      while (at >= this.totals.length) this.extend();
      this.used++;
      return this.totals[at++];
    };
  }

  private extend(): void {
    const longer = new Uint8Array(Math.ceil(1.2 * this.totals.length) + 2 ** 16);
    longer.set(this.totals);
    for (let at = this.totals.length; at < longer.length; at++) longer[at] = this.roll();
    this.totals = longer;
  }
}

export interface Match {
  readonly variant: Variant;
  /** Whether part 2 continues part 1's generator, instead of seeding it again. */
  readonly goesOn: boolean;
}

/** The first variant that gives exactly these wins, from a fresh seed or after `rollsBefore`. */
export function matchOf(
  wins: readonly number[],
  games: number,
  candidate: Candidate,
  rollsBefore: number,
  variants: readonly Variant[],
): Match | undefined {
  const tape = new Tape(candidate);
  for (const variant of variants.filter(
    ({ dice, staysWithNone }) => !dice && staysWithNone !== 'for good',
  )) {
    for (const first of new Set([rollsBefore, 0])) {
      if (tape.used > REPLAY_ROLLS) return undefined;
      if (playSeries(variant, games, tape.from(first), wins).join() === wins.join())
        return { variant, goesOn: first > 0 };
    }
  }
  return undefined;
}
