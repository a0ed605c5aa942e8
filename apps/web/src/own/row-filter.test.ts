import { expect, test } from 'vitest';
import { rowFilter } from './row-filter.js';

const ROWS = [
  ['0 to 0: first has 20', 'first', 'hold'],
  ['0 to 0: second has 2', 'second', 'roll'],
  ['10 to 0: first has 20', 'first', 'hold'],
  ['0 to 10: first has 0', 'first', 'hold'],
  ['{"left":1,"gain":-1.5}', 'me', '+'],
];

test.each([
  ['', [0, 1, 2, 3, 4]],
  ['0 to 0 hold', [0]],
  ['HOLD, 0 to 0', [0]],
  ['0 to 0: second has 2', [1]],
  ['has 2', [1]],
  ['0 to 0 sec ro', [1]],
  ['left: 1', [4]],
  ['gain -1.5 +', [4]],
  ['gain 1.5', []],
])('%j finds the rows %j', (text, places) => {
  expect(ROWS.filter(rowFilter(text))).toEqual(places.map((place) => ROWS[place]));
});
