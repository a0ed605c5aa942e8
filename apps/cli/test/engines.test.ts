import { expect, test } from 'vitest';
import { run } from './run.js';

test.each([
  'league simulate --teams 3 --trials 9003',
  'fortune simulate --trials 1',
  'fortune simulate --trials 300003',
  'love simulate --trials 500003 --strategy optimal --size 3',
  'football simulate 3 3 4 3 3 4 3 --trials 30003',
])('%s gives the same bytes on any threads and engine', (line) => {
  const once = run(`${line} --seed 8 --format json --threads 1`).out;
  expect(JSON.parse(once).complete).toBe(true);
  expect(run(`${line} --seed 8 --format json --threads 3 --engine scalar`).out).toBe(once);
});

test('without WebAssembly the scalar engine takes over', () => {
  const line = 'fortune simulate --trials 5000 --seed 8';
  const [simd, scalar] = [run(line), run(line, { node: ['--no-expose-wasm'] })];
  expect([simd.err, scalar.err]).toEqual([
    expect.stringContaining('simd'),
    expect.stringContaining('scalar'),
  ]);
  expect(scalar.out).toBe(simd.out);
});
