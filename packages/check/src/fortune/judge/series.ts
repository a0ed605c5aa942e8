// Holds the counts of part 2 to the rules: exactly where the generator is known, and else by statistics.
import {
  DEFAULTS,
  emptyBoard,
  positionOf,
  simulationAt,
  USUAL_RULES,
} from '@oddsmith/fortune-core/internal';
import type { Rules } from '@oddsmith/fortune-core/internal';
import { createRng } from '@oddsmith/rng';
import { USUAL_CHANCES } from '../../generated/usual.js';
import { chanceOfCounts, total, type Reference } from '../../statistics.js';
import { rollerFor, type Candidate } from './generators.js';
import { FAIR_DICE, type Variant } from './mistakes.js';
import { Replay } from './replay.js';

/** The share of right outputs that this may fail, with a margin for the chi-square's approximation. */
export const FALSE_ALARMS = 3e-5;
/** More games than this take too long to replay. */
export const MOST_REPLAYED = 100_000;
/** Rolls that all replays of one output may take together. */
const REPLAY_ROLLS = 3e7;
const LONGEST_GAME = 1e5;
const REFERENCE_GAMES = 2e6;
const GAMES_FOR_A_MISTAKE = 12_000;
/** A mistake fits counts that it would give at least this often. */
const FITS = 0.002;

/** The wins of each seat. With `most`, it gives up as soon as a seat has too many. */
function play(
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

/** A generator's totals, drawn once for all the games that are tried on them. */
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
  /** Whether part 2 goes on from part 1's generator. */
  readonly goesOn: boolean;
}

/** The first of `variants` that gives exactly these wins, seeded again or after `rollsBefore` rolls. */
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
      if (play(variant, games, tape.from(first), wins).join() === wins.join())
        return { variant, goesOn: first > 0 };
    }
  }
  return undefined;
}

const references = new Map<Variant | string, Reference>();

function remembered(key: Variant | string, count: () => number[]): Reference {
  const wins = references.has(key) ? [] : count();
  const reference = references.get(key) ?? {
    chances: wins.map((won) => won / total(wins)),
    games: total(wins),
  };
  references.set(key, reference);
  return reference;
}

/** The right chances: exact for the usual rules, and simulated for others. */
export function referenceFor(rules: Rules): Reference {
  const key = JSON.stringify(rules);
  if (key === JSON.stringify(USUAL_RULES)) return { chances: USUAL_CHANCES, games: Infinity };
  return remembered(key, () => {
    const { outcomes, blockSize, runBlock } = simulationAt(
      { ...positionOf({}), rules },
      { seed: 0 },
    );
    const tallies = Array.from({ length: Math.ceil(REFERENCE_GAMES / blockSize) }, (_, block) =>
      runBlock(block, blockSize),
    );
    return outcomes.map((name) => total(tallies.map((tally) => tally[name])));
  });
}

function rollerWith(dice: readonly number[]): () => number {
  const rng = createRng(0, 'xoshiro');
  // Every chance of these dice is a whole number of 9,900ths.
  const totals = Uint8Array.from(
    dice.flatMap((chance, roll) => Array<number>(Math.round(9900 * chance)).fill(roll)),
  );
  return () => totals[rng.int(0, totals.length - 1)];
}

/** The mistakes among `variants` that could well give these wins, the best fit first. */
export function mistakesFitting(wins: readonly number[], variants: readonly Variant[]): string[] {
  const fits = variants.flatMap((variant) => {
    const { mistake, dice = FAIR_DICE, missesField, staysWithNone } = variant;
    // One missed field moves the chances too little to show, and a total of 0 has no rule to follow.
    if (!mistake || missesField || dice[0] > 0 || staysWithNone === 'for good') return [];
    const reference = remembered(variant, () =>
      play(variant, GAMES_FOR_A_MISTAKE, rollerWith(dice)),
    );
    return { mistake, chance: chanceOfCounts(wins, reference) };
  });
  return [
    ...new Set(
      fits
        .filter(({ chance }) => chance >= FITS)
        .sort((a, b) => b.chance - a.chance)
        .map(({ mistake }) => mistake),
    ),
  ];
}
