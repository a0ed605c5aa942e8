import seedrandom from 'seedrandom';
import type { RngState } from '../types.js';
import { Generator } from './generator.js';

/**
 * ARC4 repeats its key, so "1" and "11" would be one seed without the terminator, and it reads
 * only the low byte of a character. A whole-number seed gives the stream of `seedrandom(8)`.
 */
function keyOf(seed: string): string {
  return `${Array.from(new TextEncoder().encode(seed), (byte) => String.fromCharCode(byte)).join('')}\0`;
}

/** David Bau's `seedrandom`, which keeps its own state. */
export class Seedrandom extends Generator {
  readonly name = 'seedrandom';
  private source: seedrandom.StatefulPRNG<seedrandom.State.Arc4>;

  constructor(seed: string) {
    super(seed, new Int32Array(0));
    this.source = seedrandom(keyOf(seed), { state: true });
  }

  next(): number {
    return this.source.int32() >>> 0;
  }

  override float(): number {
    return this.source();
  }

  override save(): RngState {
    const { i, j, S } = this.source.state();
    return { name: this.name, seed: this.seed, words: [i, j, ...S] };
  }

  /** ARC4's state is two positions in a shuffle of all 256 bytes. */
  override canReach(words: readonly number[]): boolean {
    return words.every((word) => word < 256) && new Set(words.slice(2)).size === 256;
  }

  override load([i, j, ...S]: readonly number[]): void {
    this.source = seedrandom('', { state: { i, j, S } });
  }
}
