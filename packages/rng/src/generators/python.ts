import { Mt19937, SIZE } from './mt19937.js';

/** The seed that `init_by_array` of the Mersenne Twister starts from. */
const ARRAY_SEED = '19650218';

/** The seed without its sign, as words of 32 bits from the lowest. */
function keyOf(seed: string): number[] {
  const key: number[] = [];
  let rest = BigInt(seed.replace('-', ''));
  do {
    key.push(Number(BigInt.asIntN(32, rest)));
    rest >>= 32n;
  } while (rest > 0n);
  return key;
}

/** Python's `random.seed(n)`: the same twister, seeded through an array of words. */
export class Python extends Mt19937 {
  override readonly name = 'python';
  private static unmixed: Int32Array | undefined;

  constructor(seed: string) {
    super(seed, (Python.unmixed ??= Int32Array.from(new Mt19937(ARRAY_SEED).save().words)));
    const ring = this.words;
    const key = keyOf(seed);
    const keyRounds = Math.max(SIZE, key.length);
    let at = 1;
    for (let round = 0; round < keyRounds + SIZE - 1; round++) {
      const before = ring[at - 1] ^ (ring[at - 1] >>> 30);
      const word = round % key.length;
      if (round < keyRounds) ring[at] = (ring[at] ^ Math.imul(before, 1664525)) + key[word] + word;
      else ring[at] = (ring[at] ^ Math.imul(before, 1566083941)) - at;
      if (++at < SIZE) continue;
      ring[0] = ring[SIZE - 1];
      at = 1;
    }
    ring[0] = 0x80000000;
  }

  /** `randrange`: as many of the top bits as `count` itself has, again until they are below it. */
  protected override below(count: number): number {
    for (;;) {
      const word = this.next();
      // A count of 2^32 has 33 bits, and the last comes from a second word.
      const value =
        count === 2 ** 32 ? word + count * (this.next() >>> 31) : word >>> Math.clz32(count);
      if (value < count) return value;
    }
  }
}
