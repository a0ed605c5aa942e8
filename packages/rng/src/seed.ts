import type { RngName, Seed } from './types.js';

const MAX_CPP_SEED = 2 ** 32 - 1;

/** Whether a generator matches another language's, and so has a single stream and a 32-bit seed. */
export function isSequential(name: RngName): boolean {
  return name !== 'seedrandom' && name !== 'xoshiro';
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
  // C++ would drop the high bits, and two different seeds would silently be one.
  if (isSequential(name) && !(/^\d+$/.test(text) && Number(text) <= MAX_CPP_SEED)) {
    throw new RangeError(`${name} takes a whole number from 0 to ${MAX_CPP_SEED} as its seed.`);
  }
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
