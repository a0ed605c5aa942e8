import { Generator, isRing } from './generator.js';

const MODULUS = 2 ** 31 - 1;
const SIZE = 55;
/** The digits of the golden ratio, which seeding starts from. */
const GOLDEN = 161803398;
/** Each output is the difference of two earlier ones, this far apart in the ring. */
const LAG = 21;
const SEEDING_LAG = 31;

/** A difference as .NET takes it: wrapped to 32 bits, and then made positive. */
function difference(a: number, b: number): number {
  const wrapped = (a - b) | 0;
  return wrapped < 0 ? wrapped + MODULUS : wrapped;
}

/** C#'s `new Random(n)`: Knuth's subtractive generator. The words are its ring and a position in it. */
export class Dotnet extends Generator {
  readonly name = 'dotnet';

  constructor(seed: string) {
    super(seed, new Int32Array(SIZE + 1));
    const ring = this.words;
    let last = GOLDEN - Math.min(MODULUS, Math.abs(Number(seed) | 0));
    let next = 1;
    ring[SIZE - 1] = last;
    for (let i = 1; i < SIZE; i++) {
      ring[((LAG * i) % SIZE) - 1] = next;
      [last, next] = [next, difference(last, next)];
    }
    for (let i = 0; i < 4 * SIZE; i++)
      ring[i % SIZE] = difference(ring[i % SIZE], ring[(i + SEEDING_LAG) % SIZE]);
  }

  override canReach(words: readonly number[]): boolean {
    return isRing(words);
  }

  next(): number {
    const ring = this.words;
    const at = ring[SIZE];
    const value = difference(ring[at], ring[(at + LAG) % SIZE]);
    ring[at] = value === MODULUS ? value - 1 : value;
    ring[SIZE] = (at + 1) % SIZE;
    return ring[at];
  }

  /** `NextDouble()`. */
  override float(): number {
    return this.next() * (1 / MODULUS);
  }

  /** `Next(min, max)`, which for a wide range takes a second output for one more bit. */
  protected override below(count: number): number {
    if (count <= MODULUS) return Math.floor(this.float() * count);
    const size = this.next();
    const signed = this.next() % 2 === 0 ? -size : size;
    return Math.floor(((signed + MODULUS - 1) / (2 * MODULUS - 1)) * count);
  }
}
