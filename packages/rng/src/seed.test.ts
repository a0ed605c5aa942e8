import { build } from 'esbuild';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { blockStreams, childRng, createRng, RNG_NAMES } from './index.js';

describe.each(['seedrandom', 'xoshiro'])('seeds of %s', (name) => {
  const first = (seed) => createRng(seed, name).float();

  test.each([
    [['1', '11', '111']],
    [[0, 1, 2 ** 32, 2 ** 32 + 1, 2n ** 64n, 2n ** 64n + 1n, -1]],
    [['A', 'Ł', 'a', 'A ', '']],
  ])('%s differ', (seeds) => {
    expect(new Set(seeds.map(first)).size).toBe(seeds.length);
  });

  test('0 to 9 start far apart', () => {
    const values = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(first);
    expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(0.5);
  });

  test('a number and its digits are one seed', () => expect(first(8)).toBe(first('8')));

  test('neighbouring child streams are uncorrelated', () => {
    const values = Array.from({ length: 4001 }, (_, i) => childRng(8, i, name).float() - 0.5);
    const products = values.slice(1).reduce((sum, value, i) => sum + value * values[i], 0);
    expect(Math.abs((12 * products) / 4000)).toBeLessThan(4 / Math.sqrt(4000));
    expect(childRng(1, 11, name).float()).not.toBe(childRng(11, 1, name).float());
  });
});

test.each(RNG_NAMES)('the automatic seed of %s can be read back', (name) => {
  const rng = createRng('random', name);
  expect(rng.seed).toMatch(/^\d+$/);
  expect(createRng(rng.seed, name).float()).toBe(rng.float());
});

test.each([2 ** 32, -1, 'eight', ''])('a C++ generator refuses the seed %j', (seed) => {
  expect(() => createRng(seed, 'glibc')).toThrow('from 0 to 4294967295');
});

test.each([
  ['java', 2n ** 63n, 'to 9223372036854775807'],
  ['java', -(2n ** 63n) - 1n, 'from -9223372036854775808'],
  ['dotnet', -(2n ** 31n) - 1n, 'from -2147483648'],
  ['python', '1.5', 'takes a whole number as'],
])('%s refuses the seed %s', (name, seed, message) => {
  expect(() => createRng(seed, name)).toThrow(message);
});

test('a C++ generator hands out its one stream in order only', () => {
  expect(() => childRng(8, 0, 'mt19937')).toThrow('one stream');
  const streamOf = blockStreams(8, 'mt19937');
  expect(streamOf(0)).toBe(streamOf(1));
  expect(() => streamOf(5)).toThrow('block 2 comes next');
});

test('a browser bundle holds no Node module, and leaves Math.random alone', async () => {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/index.ts'],
    bundle: true,
    platform: 'browser',
    globalName: 'rng',
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => /^[^(].*crypto/.test(path))).toEqual([]);
  expect(Object.values(metafile.outputs)[0].imports).toEqual([]);
  const script = `const before = Math.random; ${outputFiles[0].text}
    [rng.createRng(8).float(), Math.random === before]`;
  expect([...runInNewContext(script, { TextEncoder })]).toEqual([createRng(8).float(), true]);
});
