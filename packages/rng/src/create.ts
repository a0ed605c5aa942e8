import { requireOneOf, requireWhole } from './check.js';
import { Dotnet } from './generators/dotnet.js';
import type { Generator } from './generators/generator.js';
import { Java } from './generators/java.js';
import { Libcxx } from './generators/libcxx.js';
import { Minstd } from './generators/minstd.js';
import { Mt19937 } from './generators/mt19937.js';
import { Python } from './generators/python.js';
import { Glibc, Macos, Msvc } from './generators/rand.js';
import { Seedrandom } from './generators/seedrandom.js';
import { Xoshiro } from './generators/xoshiro.js';
import { isSequential, resolveSeed } from './seed.js';
import { RNG_NAMES, type RngName, type RngState, type Seed, type SeededRng } from './types.js';

const GENERATORS: Record<RngName, new (seed: string) => Generator> = {
  seedrandom: Seedrandom,
  xoshiro: Xoshiro,
  glibc: Glibc,
  msvc: Msvc,
  minstd: Minstd,
  mt19937: Mt19937,
  python: Python,
  java: Java,
  dotnet: Dotnet,
  libcxx: Libcxx,
  macos: Macos,
};

function create(seed: Seed, name: RngName): Generator {
  return new GENERATORS[requireOneOf('The generator', name, RNG_NAMES)](resolveSeed(seed, name));
}

export function createRng(seed: Seed = 'random', name: RngName = 'seedrandom'): SeededRng {
  return create(seed, name);
}

/** Stream number `index` of a seed, independent of its others. Its own seed is `seed/index`. */
export function childRng(seed: Seed, index: number, name: RngName = 'seedrandom'): SeededRng {
  if (isSequential(name)) {
    throw new RangeError(`${name} has one stream only; use seedrandom or xoshiro for several.`);
  }
  requireWhole('The index of a stream', index, 0, Number.MAX_SAFE_INTEGER);
  return create(`${resolveSeed(seed, name)}/${index}`, name);
}

/** A generator that goes on from where `save()` was called. */
export function restoreRng({ name, seed, words }: RngState): SeededRng {
  const rng = create(seed, name);
  const { length } = rng.save().words;
  if (
    !Array.isArray(words) ||
    words.length !== length ||
    words.some((word) => word !== word >>> 0)
  ) {
    throw new RangeError(`A saved ${name} has ${length} words of 32 bits; this state is damaged.`);
  }
  if (!rng.canReach(words)) {
    throw new RangeError(`${name} never reaches these words, so this state is damaged.`);
  }
  rng.load(words);
  return rng;
}
