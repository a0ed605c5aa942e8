import { Generator } from './generator.js';

const MODULUS = 2 ** 31 - 1;
const OUTPUTS = MODULUS - 1;

/** `std::minstd_rand0`: Lewis, Goodman and Miller's generator, with outputs from 1. */
export class Minstd extends Generator {
  readonly name = 'minstd';

  constructor(seed: string) {
    super(seed, Int32Array.of(Number(seed) % MODULUS || 1));
  }

  override canReach([word]: readonly number[]): boolean {
    return word > 0 && word < MODULUS;
  }

  next(): number {
    return (this.words[0] = (this.words[0] * 16807) % MODULUS);
  }

  override float(): number {
    return (this.next() - 1) / OUTPUTS;
  }

  /** GCC's `uniform_int_distribution` for outputs that do not fill 32 bits. */
  protected override below(count: number): number {
    if (count === OUTPUTS) return this.next() - 1;
    for (;;) {
      const value =
        count < OUTPUTS
          ? Math.floor((this.next() - 1) / Math.floor((OUTPUTS - 1) / count))
          : this.below(Math.ceil(count / OUTPUTS)) * OUTPUTS + this.next() - 1;
      if (value < count) return value;
    }
  }
}
