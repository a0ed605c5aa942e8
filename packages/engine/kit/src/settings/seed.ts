// The two settings of every verb that draws random numbers: the seed and the generator.
import { createRng, isSequential, RNG_NAMES, seedFault, type RngName } from '@oddsmith/rng';
import { oneOf, whole, type Kind } from './kinds.js';
import { quote } from './problem.js';
import type { Declared, Reading } from './setting.js';
import { say, mention } from './message.js';

export const LONGEST_SEED = 200;
export const RANDOM = 'random';

export interface SeedSettings {
  readonly seed: string;
  readonly rng: RngName;
}

const anySeed: Kind<string> = {
  allowed: `a whole number, ${RANDOM}, or any text of 1 to ${LONGEST_SEED} characters`,
  placeholder: 'S',
  parse: (text) => (text.trim() !== '' && text.length <= LONGEST_SEED ? text : undefined),
  write: String,
};

const safeWhole = whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** The whole number that a seed such as 08, +8, 8.0 or 1e3 looks like, or else undefined. */
function lookalikeOf(seed: string): string | undefined {
  const digits = /^\s*\+?(\d+)(\.0+)?\s*$/.exec(seed)?.[1];
  if (digits) return String(BigInt(digits));
  return safeWhole.parse(seed)?.toString();
}

/** A random seed is chosen here, once, so that it can be shown. */
function validateSeed(seed: string, { settings, mustBe, notice }: Reading<SeedSettings>): string {
  const { rng } = settings;
  if (seed === RANDOM) return createRng(seed, 'xoshiro').seed;
  if (isSequential(rng)) {
    // A decimal point is refused, because 1.000 means a thousand in some countries.
    const number = /^\s*[+-]?\d+\s*$/.test(seed) ? BigInt(seed) : safeWhole.parse(seed);
    const text = String(number ?? seed);
    const allowed = seedFault(text, rng);
    return allowed
      ? mustBe(say`${RANDOM} or ${allowed}, in digits, with ${mention('rng', rng)}`)
      : text;
  }
  const lookalike = seed.trim().toLowerCase() === RANDOM ? RANDOM : lookalikeOf(seed);
  if (lookalike !== undefined && lookalike !== seed) {
    notice(`${quote(seed)} is read as text, so it is another seed than ${lookalike}.`);
  }
  return seed;
}

export const generatorKind: Kind<RngName> = oneOf(RNG_NAMES);

export function seedSettings(
  { seed = RANDOM, rng = 'seedrandom' }: Partial<SeedSettings> = {},
  drawsNothing?: (settings: object) => boolean,
): Declared<SeedSettings> {
  const isMoot = (_data: object, settings: object): boolean => drawsNothing?.(settings) ?? false;
  return {
    seed: {
      kind: anySeed,
      default: seed,
      about: `a whole number, any text, or ${RANDOM}`,
      isSeeding: true,
      validate: validateSeed,
      isMoot,
    },
    rng: {
      kind: generatorKind,
      default: rng,
      about: 'the generator',
      label: 'Generator',
      isMoot,
      isSeeding: true,
    },
  };
}
