import type { RngName, Seed } from './types.js';

type Range = readonly [least: bigint, most: bigint];

/** C++ would drop the high bits of a larger seed, and two different seeds would silently be one. */
const CPP_SEEDS: Range = [0n, 2n ** 32n - 1n];
/** Null is for every whole number. */
const OTHER_SEEDS: Partial<Record<RngName, Range | null>> = {
  python: null,
  java: [-(2n ** 63n), 2n ** 63n - 1n],
  // C# takes an int. A seed from 2^31 on stands for the int with the same bits.
  dotnet: [-(2n ** 31n), 2n ** 32n - 1n],
};

/** Whether a generator matches another language's, and so has a single stream and a number as its seed. */
export function isSequential(name: RngName): boolean {
  return name !== 'seedrandom' && name !== 'xoshiro';
}

/** If `name` cannot take `seed`, what it does take: "a whole number from 0 to 9". */
export function seedFault(seed: string, name: RngName): string | undefined {
  if (!isSequential(name)) return undefined;
  const { [name]: range = CPP_SEEDS } = OTHER_SEEDS;
  const number = /^(\d+|-[1-9]\d*)$/.test(seed) ? BigInt(seed) : undefined;
  if (range === null) return number === undefined ? 'a whole number' : undefined;
  const [least, most] = range;
  const fits = number !== undefined && number >= least && number <= most;
  return fits ? undefined : `a whole number from ${least} to ${most}`;
}

/** The seed as the text that `name` will use. Throws a RangeError if it cannot use it. */
export function resolveSeed(seed: Seed, name: RngName): string {
  // 32 bits are short enough to type again, and suit every generator.
  if (seed === 'random') return String(crypto.getRandomValues(new Uint32Array(1))[0]);
  if (typeof seed === 'number' && !Number.isSafeInteger(seed)) {
    throw new RangeError(`A number used as a seed must be a safe integer; pass ${seed} as text.`);
  }
  const text = String(seed);
  if (typeof seed === 'object' && text === String({})) {
    throw new RangeError('A seed must be a number or text, not an object.');
  }
  const allowed = seedFault(text, name);
  if (allowed) throw new RangeError(`${name} takes ${allowed} as its seed.`);
  return text;
}

export function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** 128 bits that depend on every character, stirred by the quarter-round of Bernstein's ChaCha. */
export function hashSeed(seed: string): number[] {
  // The starting words are the first hexadecimal digits of pi's fraction.
  let [a, b, c, d] = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344 ^ seed.length];
  for (let at = 0; at <= seed.length; at++) {
    if (at < seed.length) a ^= seed.charCodeAt(at);
    for (let round = 1; round <= 4; round++) {
      a = (a + b + round) | 0;
      d = rotateLeft(d ^ a, 16);
      c = (c + d) | 0;
      b = rotateLeft(b ^ c, 12);
      a = (a + b) | 0;
      d = rotateLeft(d ^ a, 8);
      c = (c + d) | 0;
      b = rotateLeft(b ^ c, 7);
    }
  }
  return [a, b, c, d];
}
