import * as love from '@oddsmith/love-core';
import { head, type Head } from './document.js';
import { flag, oneOf, whole, type Input, type Kind } from './input.js';
import { blame } from './refusal.js';
import { readDrawn, readTrialsDrawn, type Drawn } from './seed.js';

const { DEFAULTS, LIMITS } = love;

export type City = Required<love.Settings>;

export interface LovePlay extends Head<'love', 'play'>, love.MatchSettings, Drawn {
  readonly turns: number;
}
export interface LoveSimulate extends Head<'love', 'simulate'>, City, Drawn {}
export interface LoveSolve extends Head<'love', 'solve'>, City {}

export type LovePlayed = LovePlay & love.MatchResults;
export type LoveSolved = LoveSolve & Omit<love.Solution, 'policy'>;

const readSize = (input: Input): number | undefined => flag(input, 'size', whole(1, LIMITS.size));
const readTurns = (input: Input): number =>
  flag(input, 'turns', whole(1, LIMITS.turns)) ?? DEFAULTS.turns;

function readCity(input: Input, strategy: love.Strategy): City {
  return {
    size: readSize(input) ?? DEFAULTS.size,
    turns: readTurns(input),
    strategy:
      flag(input, 'strategy', oneOf(love.STRATEGIES, new Map([['center', 'centre']]))) ?? strategy,
  };
}

function points(turns: number, size: number): Kind<love.Point[]> {
  return {
    allowed: `one x,y for each turn (--turns is ${turns}), from 0 to ${size - 1}, such as "1,4 4,3"`,
    parse(text) {
      const found: love.Point[] = [];
      const left = text
        .replace(/\s+/g, ' ')
        .replace(/\(? ?\b(\d+) ?, ?(\d+) ?\)? ?[,;]?/g, (_, x, y) => {
          found.push([Number(x), Number(y)]);
          return '';
        });
      const inside = found.flat().every((at) => at < size);
      return left.trim() === '' && found.length === turns && inside ? found : undefined;
    },
  };
}

export function readLovePlay(input: Input): LovePlay {
  const [size, turns] = [readSize(input), readTurns(input)];
  const given = points(turns, size ?? LIMITS.size);
  return {
    ...head('love', 'play'),
    size,
    turns,
    rival: flag(input, 'rival', given),
    love: flag(input, 'love', given),
    redraw: input.flags.redraw !== undefined,
    ...readDrawn(input, { seed: String(DEFAULTS.seed) }),
  };
}

export function readLoveSimulate(input: Input): LoveSimulate {
  return { ...head('love', 'simulate'), ...readCity(input, 'centre'), ...readTrialsDrawn(input) };
}

export function readLoveSolve(input: Input): LoveSolve {
  return { ...head('love', 'solve'), ...readCity(input, 'optimal') };
}

export function solveLove(city: City, options: love.SolveOptions): love.Solution {
  const flags = `--size ${city.size} --turns ${city.turns}`;
  // Without the solver there is no optimal play to simulate, and the centre is the next best thing.
  const instead = `love simulate ${flags} --strategy ${city.strategy === 'random' ? 'random' : 'centre'}`;
  return blame('turns', flags, () => love.solve(city, options), instead);
}

export function loveSolved(request: LoveSolve, solution: love.Solution): LoveSolved {
  const { outcomes, errorBound, means, opening, method } = solution;
  return { ...request, outcomes, errorBound, means, opening, method };
}
