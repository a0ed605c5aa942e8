import type { SeededRng } from '@oddsmith/rng';

const WORDS = 512;
const HALF_WORD = 2 ** 16;
/** Up to this range, a product with half a word fits 31 bits. */
const WIDEST_QUICK = 2 ** 15;

/**
 * Whole numbers from a generator. From xoshiro a small one takes half a word, and words are drawn in
 * bulk. Every other generator is asked as it is, so that it matches the program that it stands for.
 */
export class Dice {
  private readonly words = new Int32Array(WORDS);
  private readonly halves = new Uint16Array(this.words.buffer);
  private used = this.halves.length;
  private readonly isQuick: boolean;

  constructor(readonly rng: SeededRng) {
    this.isQuick = rng.name === 'xoshiro';
  }

  /** From 0 to `count` - 1, without bias, by Lemire's multiply-and-reject. */
  below(count: number): number {
    if (!this.isQuick || count > WIDEST_QUICK) return this.rng.int(0, count - 1);
    for (;;) {
      if (this.used === 2 * WORDS) {
        this.rng.fill(this.words);
        this.used = 0;
      }
      const product = Math.imul(this.halves[this.used++], count);
      const low = product & (HALF_WORD - 1);
      if (low >= count || low >= HALF_WORD % count) return product >> 16;
    }
  }
}
