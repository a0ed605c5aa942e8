import type { RngName } from '../types.js';
import { Generator, isRing } from './generator.js';

export const SIZE = 624;
const SHIFT = 397;

/** `std::mt19937`, by Matsumoto and Nishimura. The words are its ring and a position in it. */
export class Mt19937 extends Generator {
  readonly name: RngName = 'mt19937';

  /** With `start` it begins as a copy of those words, for a subclass to seed. */
  constructor(seed: string, start?: Int32Array) {
    super(seed, start?.slice() ?? new Int32Array(SIZE + 1));
    if (start) return;
    const ring = this.words;
    ring[0] = Number(seed);
    for (let i = 1; i < SIZE; i++) {
      ring[i] = Math.imul(1812433253, ring[i - 1] ^ (ring[i - 1] >>> 30)) + i;
    }
  }

  override canReach(words: readonly number[]): boolean {
    return isRing(words);
  }

  next(): number {
    const ring = this.words;
    const at = ring[SIZE];
    const after = (at + 1) % SIZE;
    const joined = (ring[at] & 0x80000000) | (ring[after] & 0x7fffffff);
    let word = ring[(at + SHIFT) % SIZE] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    ring[at] = word;
    ring[SIZE] = after;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }
}
