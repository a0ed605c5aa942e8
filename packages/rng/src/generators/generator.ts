import type { RngName, RngState, SeededRng } from '../types.js';

const TWO_32 = 2 ** 32;

/** What all generators share. Left as they are, `below` and `float` expect 32-bit outputs. */
export abstract class Generator implements SeededRng {
  abstract readonly name: RngName;

  constructor(
    readonly seed: string,
    protected readonly words: Int32Array,
  ) {}

  abstract next(): number;

  int(min: number, max: number): number {
    const count = max - min + 1;
    if (!(
      Number.isSafeInteger(min) &&
      Number.isSafeInteger(max) &&
      count >= 1 &&
      count <= TWO_32
    )) {
      throw new RangeError(
        `int(${min}, ${max}) needs whole numbers, the lower first, less than 2^32 apart.`,
      );
    }
    return min + this.below(count);
  }

  float(): number {
    return ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;
  }

  fill(words: Int32Array | Uint32Array): void {
    for (let i = 0; i < words.length; i++) words[i] = this.next();
  }

  save(): RngState {
    return {
      name: this.name,
      seed: this.seed,
      words: Array.from(this.words, (word) => word >>> 0),
    };
  }

  /** Whether `words` can be a state of this generator. All zero would give zeros for ever. */
  canReach(words: readonly number[]): boolean {
    return words.some((word) => word !== 0);
  }

  load(words: readonly number[]): void {
    this.words.set(words);
  }

  /** Lemire's unbiased multiply-and-reject (2019), which GCC 11 also uses on 32-bit outputs. */
  protected below(count: number): number {
    for (;;) {
      const word = this.next();
      const low = Math.imul(word, count) >>> 0;
      if (low >= count || low >= TWO_32 % count) {
        // The product may be rounded, but by far less than the half that is added.
        return Math.floor((word * count - low) / TWO_32 + 0.5);
      }
    }
  }
}

/** Whether `words` are a ring that is not all zero, and then a position in it. */
export function isRing(words: readonly number[]): boolean {
  const ring = words.slice(0, -1);
  return ring.some((word) => word !== 0) && words[ring.length] < ring.length;
}
