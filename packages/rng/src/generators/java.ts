import { Generator } from './generator.js';

/** The state's 48 bits are kept in two halves, whose products doubles hold exactly. */
const HALF = 2 ** 24;
const [MULTIPLIER_HIGH, MULTIPLIER_LOW] = [0x5de, 0xece66d];
const INCREMENT = 11;
const TWO_31 = 2 ** 31;

/** `java.util.Random`, a linear congruential generator. `next` is its `nextInt()`, without the sign. */
export class Java extends Generator {
  readonly name = 'java';

  constructor(seed: string) {
    // Of its long, Java uses the lowest 48 bits.
    const bits = Number(BigInt.asUintN(48, BigInt(seed)));
    const high = Math.floor(bits / HALF);
    const low = bits % HALF;
    super(seed, Int32Array.of(high ^ MULTIPLIER_HIGH, low ^ MULTIPLIER_LOW));
  }

  override canReach(words: readonly number[]): boolean {
    return words.every((word) => word < HALF);
  }

  next(): number {
    const { words } = this;
    const low = words[1] * MULTIPLIER_LOW + INCREMENT;
    const high = words[0] * MULTIPLIER_LOW + words[1] * MULTIPLIER_HIGH + Math.floor(low / HALF);
    words[0] = high & (HALF - 1);
    words[1] = low & (HALF - 1);
    return ((words[0] << 8) | (words[1] >>> 16)) >>> 0;
  }

  /** `nextDouble()`. */
  override float(): number {
    return ((this.next() >>> 6) * 2 ** 27 + (this.next() >>> 5)) / 2 ** 53;
  }

  /** `nextInt(bound)`. A count that is too wide for that is drawn from whole outputs. */
  protected override below(count: number): number {
    if (count >= TWO_31) return super.below(count);
    if ((count & (count - 1)) === 0) return Math.floor((this.next() >>> 1) / (TWO_31 / count));
    for (;;) {
      const bits = this.next() >>> 1;
      const value = bits % count;
      if (bits - value + count <= TWO_31) return value;
    }
  }
}
