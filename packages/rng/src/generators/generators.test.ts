import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import languages from '../../reference/languages.json';
import vectors from '../../reference/vectors.json';
import { createRng, restoreRng, RNG_NAMES, scriptedRng } from '../index.js';

const times = (count, draw) => Array.from({ length: count }, draw);
const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

test.each(vectors)('$name with seed $seed matches g++', (vector) => {
  const rng = createRng(vector.seed, vector.name);
  const outputs = times(10_000, () => rng.next());
  expect(outputs.slice(0, 5)).toEqual(vector.first);
  expect(outputs.at(-1)).toBe(vector.tenThousandth);
  for (const { count, values } of vector.below) {
    expect(times(8, () => rng.int(0, count - 1))).toEqual(values);
  }
});

test.each(languages)(
  '$name with seed $seed matches the real one',
  ({ name, seed, counts, values }) => {
    const rng = createRng(seed, name);
    expect(counts.flatMap((count) => times(8, () => rng.int(0, count - 1)))).toEqual(values);
  },
);

test("macos gives Park and Miller's published check value, and takes it modulo n", () => {
  const rng = createRng(1, 'macos');
  expect(times(10_000, () => rng.next()).at(-1)).toBe(1043618065);
  expect(createRng(1, 'macos').int(1, 6)).toBe((16807 % 6) + 1);
});

test('msvc gives the well-known outputs of srand(1), and takes them modulo n', () => {
  const known = [41, 18467, 6334, 26500, 19169, 15724, 11478, 29358];
  const [raw, dice] = [createRng(1, 'msvc'), createRng(1, 'msvc')];
  expect(times(8, () => raw.next())).toEqual(known);
  expect(times(8, () => dice.int(1, 6))).toEqual(known.map((value) => (value % 6) + 1));
});

test('xoshiro gives the reference outputs for the state 1, 2, 3, 4', () => {
  const rng = restoreRng({ name: 'xoshiro', seed: '', words: [1, 2, 3, 4] });
  expect(times(6, () => rng.next())).toEqual([
    641, 1573767, 3222811527, 3517856514, 836907274, 4247214768,
  ]);
});

test('a whole-number seed gives the floats of the seedrandom package', () => {
  const [ours, theirs] = [createRng(8), seedrandom(8)];
  expect(times(5, () => ours.float())).toEqual(times(5, () => theirs()));
});

describe.each(RNG_NAMES)('%s', (name) => {
  test('stays in range', () => {
    fc.assert(
      fc.property(seeds, fc.integer(), seeds, (seed, min, span) => {
        const rng = createRng(seed, name);
        const [whole, fraction] = [rng.int(min, min + span), rng.float()];
        expect(Number.isInteger(whole) && whole >= min && whole <= min + span).toBe(true);
        expect(fraction >= 0 && fraction < 1).toBe(true);
      }),
    );
  });

  test('goes on from a state saved as JSON', () => {
    fc.assert(
      fc.property(seeds, fc.nat(700), (seed, skipped) => {
        const rng = createRng(seed, name);
        times(skipped, () => rng.next());
        const copy = restoreRng(JSON.parse(JSON.stringify(rng.save())));
        expect(times(40, () => copy.float())).toEqual(times(40, () => rng.float()));
        expect(copy.save()).toEqual(rng.save());
      }),
      { numRuns: 20 },
    );
  });

  test('fills an array with its next outputs', () => {
    const [bulk, single] = [createRng(8, name), createRng(8, name)];
    const words = new Uint32Array(50);
    bulk.fill(words);
    expect([...words, bulk.next()]).toEqual(times(51, () => single.next()));
  });

  test('rolls a fair die', () => {
    const rng = createRng(8, name);
    const counts = [0, 0, 0, 0, 0, 0];
    times(60_000, () => counts[rng.int(0, 5)]++);
    const chiSquare = counts.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0);
    expect(chiSquare).toBeLessThan(20.5);
  });

  test('refuses a state of all zeros, unless it can be in it', () => {
    const saved = createRng(8, name).save();
    const restore = () => restoreRng({ ...saved, words: saved.words.map(() => 0) });
    if (['msvc', 'macos'].includes(name)) expect(restore().next()).toBe(createRng(0, name).next());
    else if (name === 'java') expect(restore().float()).toBeGreaterThan(0);
    else expect(restore).toThrow(/damaged/);
  });

  test('refuses a range that is empty or not whole, and a damaged state', () => {
    const rng = createRng(8, name);
    for (const max of [-1, 0.5, NaN, 2 ** 32]) expect(() => rng.int(0, max)).toThrow(RangeError);
    expect(() => restoreRng({ ...rng.save(), words: [] })).toThrow(/damaged/);
  });
});

test.each(['seedrandom', 'xoshiro'])('%s has no modulo bias in a range of 3 * 2^30', (name) => {
  const rng = createRng(8, name);
  const values = times(30_000, () => rng.int(0, 3 * 2 ** 30 - 1));
  for (const biased of [(value) => value < 2 ** 30, (value) => value % 3 === 0]) {
    expect(Math.abs(values.filter(biased).length - 10_000)).toBeLessThan(330);
  }
});

test('a scripted generator returns its values, and says when they do not fit', () => {
  const rng = scriptedRng([3, 0.5, 7]);
  expect([rng.int(1, 6), rng.float()]).toEqual([3, 0.5]);
  expect(() => rng.int(1, 6)).toThrow('Value 3 of the script is 7');
  expect(() => rng.float()).toThrow('ran out after 3 values');
});
