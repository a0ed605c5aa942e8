import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chance,
  createRng,
  dice,
  fillUniform,
  normal,
  pick,
  sample,
  scriptedRng,
  shuffle,
  weightedPick,
} from '../index.js';

const DRAWS = 40_000;

test.each([
  ['chance', (rng) => chance(rng, 0.3), 0.3],
  ['two dice', (rng) => dice(rng, 2) === 7, 1 / 6],
  ['pick', (rng) => pick(rng, ['a', 'b', 'c']) === 'c', 1 / 3],
  ['weighted pick', (rng) => weightedPick(rng, ['a', 'b', 'c'], [1, 0, 3]) === 'c', 0.75],
  ['shuffle', (rng) => shuffle(rng, [1, 2, 3]).join() === '1,2,3', 1 / 6],
  ['sample', (rng) => sample(rng, [1, 2, 3, 4, 5], 2).includes(5), 0.4],
  ['normal', (rng) => normal(rng, 10, 2) < 12, 0.841345],
])('%s has the right odds', (_name, happens, probability) => {
  const rng = createRng(8, 'xoshiro');
  const share = Array.from({ length: DRAWS }).filter(() => happens(rng)).length / DRAWS;
  const error = Math.sqrt((probability * (1 - probability)) / DRAWS);
  expect(Math.abs(share - probability)).toBeLessThan(4 * error);
});

test('a shuffle keeps every item and leaves its argument alone', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), fc.nat(), (items, seed) => {
      const shuffled = shuffle(createRng(seed), Object.freeze([...items]));
      expect(shuffled.sort()).toEqual(items.sort());
    }),
  );
});

test.each([0, 1 - 2 ** -53])('a weight of 0 is not picked at %d', (float) => {
  expect(weightedPick(scriptedRng([float]), [0, 1, 1, 1, 0], [0, 0.1, 0.2, 0.3, 0])).toBe(1);
});

test.each([
  (rng) => chance(rng, NaN),
  (rng) => dice(rng, 1.5),
  (rng) => pick(rng, []),
  (rng) => weightedPick(rng, ['a'], [0]),
  (rng) => weightedPick(rng, ['a', 'b'], [2, -1]),
  (rng) => sample(rng, [1], 2),
  (rng) => normal(rng, 0, -1),
])('refuses %s', (call) => expect(() => call(createRng(8))).toThrow(RangeError));

test("fillUniform takes xoshiro's outputs, and the top bits of any other generator's floats", () => {
  const words = new Uint32Array(3);
  const [filled, stepped] = [createRng(8, 'xoshiro'), createRng(8, 'xoshiro')];
  fillUniform(filled, words);
  expect([...words, filled.next()]).toEqual([0, 1, 2, 3].map(() => stepped.next()));
  fillUniform(scriptedRng([0, 0.5, 1 - 2 ** -53]), words);
  expect([...words]).toEqual([0, 2 ** 31, 2 ** 32 - 1]);
  // One output of msvc has only 15 bits.
  fillUniform(createRng(8, 'msvc'), words);
  expect(Math.min(...words)).toBeGreaterThan(2 ** 15);
});
