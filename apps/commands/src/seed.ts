import { createRng, isSequential, RNG_NAMES, type RngName } from '@oddsmith/rng';
import { flag, oneOf, read, whole, type Input, type Kind } from './input.js';

const LONGEST_SEED = 200;

export interface Drawn {
  readonly seed: string;
  readonly rng: RngName;
}

const anySeed: Kind<string> = {
  allowed: `a whole number, random, or any text of 1 to ${LONGEST_SEED} characters`,
  parse: (text) => (text.trim() !== '' && text.length <= LONGEST_SEED ? text : undefined),
};

function cppSeed(rng: RngName): Kind<string> {
  const number = whole(0, 2 ** 32 - 1);
  return {
    allowed: `random or ${number.allowed} with --rng ${rng}`,
    parse: (text) => (text === 'random' ? text : number.parse(text)?.toString()),
  };
}

export function readRng(input: Input, otherwise: RngName = 'seedrandom'): RngName {
  return flag(input, 'rng', oneOf(RNG_NAMES)) ?? otherwise;
}

/** The generator and the seed to use. A random seed is chosen here, once, so that it can be shown. */
export function readDrawn(input: Input, defaults: Partial<Drawn> = {}): Drawn {
  const rng = readRng(input, defaults.rng);
  const text = input.flags.seed ?? defaults.seed ?? 'random';
  const seed = read('seed', '--seed', text, isSequential(rng) ? cppSeed(rng) : anySeed);
  return { seed: createRng(seed, rng).seed, rng };
}

export function readTrialsDrawn(input: Input): Drawn {
  return readDrawn(input, { rng: 'xoshiro' });
}
