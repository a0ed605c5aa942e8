import { Mt19937 } from './mt19937.js';

/** `std::mt19937` under the `uniform_int_distribution` of Clang's library. */
export class Libcxx extends Mt19937 {
  override readonly name = 'libcxx';

  /** Just enough of the low bits, again until they are below `count`. One value takes no draw. */
  protected override below(count: number): number {
    if (count === 1) return 0;
    const mask = -1 >>> Math.clz32(count - 1);
    for (;;) {
      const value = (this.next() & mask) >>> 0;
      if (value < count) return value;
    }
  }
}
