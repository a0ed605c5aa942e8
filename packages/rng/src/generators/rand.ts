import { Generator, isRing } from './generator.js';

/** A C library's `rand()`, used the way C programs use it, bias and all. */
abstract class Rand extends Generator {
  protected abstract readonly randMax: number;

  override float(): number {
    return this.next() / (this.randMax + 1);
  }

  protected override below(count: number): number {
    return this.next() % count;
  }
}

const LAG = 31;
const SHORT_LAG = 3;
const DISCARDED = 310;

/** glibc's additive feedback generator. The words are its ring of 31 and a position in it. */
export class Glibc extends Rand {
  readonly name = 'glibc';
  protected readonly randMax = 2 ** 31 - 1;

  constructor(seed: string) {
    super(seed, new Int32Array(LAG + 1));
    const ring = this.words;
    ring[0] = Number(seed) || 1;
    for (let i = 1; i < LAG; i++) {
      const word = (16807 * ring[i - 1]) % this.randMax;
      ring[i] = word < 0 ? word + this.randMax : word;
    }
    for (let i = 0; i < DISCARDED; i++) this.next();
  }

  override canReach(words: readonly number[]): boolean {
    return isRing(words);
  }

  next(): number {
    const ring = this.words;
    const rear = ring[LAG];
    const front = (rear + SHORT_LAG) % LAG;
    ring[front] += ring[rear];
    ring[LAG] = (rear + 1) % LAG;
    return ring[front] >>> 1;
  }
}

/** The linear congruential generator of Microsoft's C runtime. */
export class Msvc extends Rand {
  readonly name = 'msvc';
  protected readonly randMax = 2 ** 15 - 1;

  constructor(seed: string) {
    super(seed, Int32Array.of(Number(seed)));
  }

  override canReach(): boolean {
    return true;
  }

  next(): number {
    this.words[0] = Math.imul(this.words[0], 214013) + 2531011;
    return (this.words[0] >>> 16) & this.randMax;
  }
}

/** What macOS seeds with in place of 0. */
const MACOS_ZERO = 123459876;

/** The `rand()` of macOS: the generator of `minstd`, used as C programs use it. */
export class Macos extends Rand {
  readonly name = 'macos';
  protected readonly randMax = 2 ** 31 - 1;

  constructor(seed: string) {
    super(seed, Int32Array.of(Number(seed)));
  }

  override canReach(): boolean {
    return true;
  }

  next(): number {
    this.words[0] = (16807 * (this.words[0] >>> 0 || MACOS_ZERO)) % this.randMax;
    return this.words[0];
  }
}
