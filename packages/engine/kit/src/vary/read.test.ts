import { expect, test } from 'vitest';
import { expand } from './read.js';

test.each([
  ['2..4', [2, 3, 4]],
  ['20..45:10', [20, 30, 40]],
  ['0.1..0.3:0.1', [0.1, 0.2, 0.3]],
  ['-0.3..0.1:0.1', [-0.3, -0.2, -0.1, 0, 0.1]],
  ['1e-13..3e-13:1e-13', [1e-13, 2e-13, 3e-13]],
  ['1e-300..2e-300:1e-300', [1e-300, 2e-300]],
  ['0.9999999999999..1:1e-13', [0.9999999999999, 1]],
  ['1e21..2e21:1e21', [1e21, 2e21]],
])('%s is %j', (range, values) => expect(expand(range)).toEqual(values.map(String)));

test.each(['3..2', '1..2:0', '1..1e999', 'a..b'])('%s is refused', (range) => {
  expect(() => expand(range)).toThrow('needs an increasing range');
});
