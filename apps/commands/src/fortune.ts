import * as fortune from '@oddsmith/fortune-core';
import { createRng } from '@oddsmith/rng';
import { head, type Head } from './document.js';
import { flag, listOf, whole, type Input } from './input.js';
import { blame } from './refusal.js';
import { readDrawn, readTrialsDrawn, type Drawn } from './seed.js';

const { DEFAULTS, LIMITS } = fortune;
const MOST_ROLLS = 50_000;

interface Coins {
  readonly coins: readonly number[];
}

export interface FortunePlay extends Head<'fortune', 'play'>, Coins, Drawn {
  readonly rounds: number;
  readonly games: number;
  readonly rolls?: readonly number[];
}
export interface FortuneSimulate extends Head<'fortune', 'simulate'>, Coins, Drawn {}
export interface FortuneSolve extends Head<'fortune', 'solve'>, Coins {}

export type FortunePlayed = FortunePlay & fortune.Rounds & { series: fortune.Series };
export type FortuneSolved = FortuneSolve & fortune.Solution;

function readCoins(input: Input, otherwise: readonly number[] = DEFAULTS.coins): readonly number[] {
  return flag(input, 'coins', listOf([2, LIMITS.seats], [1, LIMITS.coins], '6,5,4')) ?? otherwise;
}

export function readFortunePlay(input: Input): FortunePlay {
  return {
    ...head('fortune', 'play'),
    coins: readCoins(input, DEFAULTS.evenCoins),
    rounds: flag(input, 'rounds', whole(0, LIMITS.rounds)) ?? DEFAULTS.rounds,
    games: flag(input, 'games', whole(0, LIMITS.games)) ?? DEFAULTS.games,
    rolls: flag(input, 'rolls', listOf([1, MOST_ROLLS], [2, 12], '7,3,12')),
    ...readDrawn(input),
  };
}

export function readFortuneSimulate(input: Input): FortuneSimulate {
  return { ...head('fortune', 'simulate'), coins: readCoins(input), ...readTrialsDrawn(input) };
}

export function readFortuneSolve(input: Input): FortuneSolve {
  return { ...head('fortune', 'solve'), coins: readCoins(input) };
}

export function playFortune(request: FortunePlay): FortunePlayed {
  const { seed, rng, rounds, games } = request;
  return {
    ...request,
    ...blame('rounds', `--rounds ${rounds}`, () =>
      fortune.playRounds(createRng(seed, rng), request),
    ),
    series: fortune.playSeries(createRng(seed, rng), { games }),
  };
}

export function solveFortune(request: FortuneSolve, options: fortune.SolveOptions): FortuneSolved {
  const coins = `--coins ${request.coins.join()}`;
  return {
    ...request,
    ...blame('coins', coins, () => fortune.solve(request, options), `fortune simulate ${coins}`),
  };
}
