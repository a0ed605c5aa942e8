import { hashSeed, rotateLeft } from '../seed.js';
import { Generator } from './generator.js';

/** xoshiro128++, by David Blackman and Sebastiano Vigna. */
export class Xoshiro extends Generator {
  readonly name = 'xoshiro';

  constructor(seed: string) {
    super(seed, new Int32Array(hashSeed(seed)));
  }

  next(): number {
    const s = this.words;
    const a = s[0];
    const b = s[1];
    const c = s[2] ^ a;
    const d = s[3];
    s[0] = a ^ d ^ b;
    s[1] = b ^ c;
    s[2] = c ^ (b << 9);
    s[3] = rotateLeft(d ^ b, 11);
    return (rotateLeft((a + d) | 0, 7) + a) >>> 0;
  }

  /** The same steps with the state in registers. */
  override fill(words: Int32Array | Uint32Array): void {
    const s = this.words;
    let a = s[0] | 0;
    let b = s[1] | 0;
    let c = s[2] | 0;
    let d = s[3] | 0;
    for (let i = 0; i < words.length; i++) {
      words[i] = (rotateLeft((a + d) | 0, 7) + a) | 0;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotateLeft(d, 11);
    }
    s[0] = a;
    s[1] = b;
    s[2] = c;
    s[3] = d;
  }
}
