import type { Rng } from '../types.js';

/** A generator for tests: every call of `int` or `float` returns the next of `values`. */
export function scriptedRng(values: readonly number[]): Rng {
  let used = 0;
  const take = (call: string, fits: (value: number) => boolean): number => {
    if (used === values.length) {
      throw new RangeError(`The script ran out after ${used} values; add one for ${call}.`);
    }
    const value = values[used++];
    if (!fits(value)) {
      throw new RangeError(`Value ${used} of the script is ${value}, which ${call} cannot return.`);
    }
    return value;
  };
  return {
    int: (min, max) =>
      take(
        `int(${min}, ${max})`,
        (value) => Number.isInteger(value) && value >= min && value <= max,
      ),
    float: () => take('float()', (value) => value >= 0 && value < 1),
  };
}
