export const RNG_NAMES = [
  'seedrandom',
  'xoshiro',
  'glibc',
  'msvc',
  'minstd',
  'mt19937',
  'python',
  'java',
  'dotnet',
  'libcxx',
  'macos',
] as const;

export type RngName = (typeof RNG_NAMES)[number];

/** A number and its digits are the same seed. The text `random` asks for a fresh one. */
export type Seed = string | number | bigint;

/** All that a game or a distribution asks of a generator. */
export interface Rng {
  /**
   * A whole number from `min` to `max`, both included. A C library's generator gives
   * `min + rand() % count`, as C programs do: with `msvc` that never passes `min + 32767`.
   */
  int(min: number, max: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
}

export interface SeededRng extends Rng {
  readonly name: RngName;
  /** The seed in use, also where it was chosen automatically. */
  readonly seed: string;
  /** The algorithm's own next output, such as what `rand()` returns. */
  next(): number;
  /** Fills `words` with the next outputs, which is faster than calling `next` for each. */
  fill(words: Int32Array | Uint32Array): void;
  save(): RngState;
}

/** A generator's position in its stream, as plain JSON. */
export interface RngState {
  readonly name: RngName;
  readonly seed: string;
  readonly words: readonly number[];
}
