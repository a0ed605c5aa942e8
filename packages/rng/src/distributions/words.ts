import { Xoshiro } from '../generators/xoshiro.js';
import type { Rng } from '../types.js';

/**
 * Fills `words` with uniform 32-bit words. The outputs of xoshiro are such words already. With any
 * other generator, whose outputs may be narrower, each word is the top 32 bits of one `float`.
 */
export function fillUniform(rng: Rng, words: Int32Array | Uint32Array): void {
  if (rng instanceof Xoshiro) rng.fill(words);
  else for (let i = 0; i < words.length; i++) words[i] = Math.floor(rng.float() * 2 ** 32);
}
