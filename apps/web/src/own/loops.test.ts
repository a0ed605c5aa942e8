import { expect, test } from 'vitest';
import { withLoopsWatched } from './loops.js';

test.each([
  ['for (const one of [1, 2, 3]) total += one;', 6, 3],
  ['for (const one of [1, 2]) if (one > 1) total += 5; else total += 1;', 6, 2],
  ['if (total) for (const one of [1]) total += one; else total = 9;', 9, 0],
  [
    'outer: for (const a of [1, 2]) for (const b of [1, 2]) { total += a * b; continue outer; }',
    3,
    4,
  ],
  ['while (total < 2) total++;', 2, 3],
])('%s does what it did, and reports its rounds', (code, total, rounds) => {
  let reported = 0;
  const run = new Function(
    'oddsmithLoopRound',
    withLoopsWatched(`let total = 0; ${code} return total;`),
  );
  expect([run(() => void reported++), reported]).toEqual([total, rounds]);
});
