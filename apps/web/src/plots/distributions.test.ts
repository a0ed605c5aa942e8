import { expect, test } from 'vitest';
import { distributionsChart } from './distributions.js';

const solved = (name, chances, more) => ({
  name,
  errorBound: 1e-15,
  outcomes: Object.entries(chances).map(([total, probability]) => ({ name: total, probability })),
  ...more,
});
const TWO = [solved('even', { 2: 0.25, 10: 0.75 }), solved('odd', { '-1': 0.5, 3: 0.5 })];

test('every distribution has a chance for every total, in the order of the numbers', () => {
  expect(distributionsChart(TWO, false, 2).table).toEqual({
    columns: ['Outcome', 'even', 'odd'],
    rows: [
      [-1, '-', '50.00%'],
      [2, '25.00%', '-'],
      [3, '-', '50.00%'],
      [10, '75.00%', '-'],
    ],
  });
});

test('"at least" holds also for a total that a distribution never has', () => {
  const { table, draw } = distributionsChart(TWO, true, 2);
  expect(table.rows).toEqual([
    [-1, '100.00%', '100.00%'],
    [2, '100.00%', '50.00%'],
    [3, '75.00%', '50.00%'],
    [10, '75.00%', '-'],
  ]);
  const [[[firstLine]]] = draw(360).marks;
  expect(firstLine.data.map(({ total, chance }) => [total, chance])).toEqual([
    [-1, 1],
    [2, 1],
    [3, 0.75],
    [10, 0.75],
  ]);
});

test('only what is certain reads 100%, and only what is impossible is a dash', () => {
  const nearly = solved('nearly', { 1: 1e-20, 2: 1 });
  const cut = solved('cut', { 1: 1 }, { cutChance: 1e-13 });
  expect(distributionsChart([nearly, cut], true, 2).table.rows).toEqual([
    [1, '100.00%', 'over 99.99%'],
    [2, 'over 99.99%', expect.stringMatching(/^under 0\.0+1%$/)],
  ]);
});

test('no line runs across totals that cannot happen', () => {
  const kindOf = (all) => distributionsChart(all, false, 2).draw(360).marks[0][0][0].ariaLabel;
  const dense = [solved('a', { 1: 0.5, 2: 0.5 }), solved('b', { 2: 0.5, 3: 0.5 })];
  expect([kindOf(TWO), kindOf(dense)]).toEqual(['rule', 'line']);
});

test('a plot says which rare outcomes it leaves out, and leaves out none of a few', () => {
  const lottery = solved('lottery', { 0: 0.9995, 10000: 0.0005 });
  expect(distributionsChart([lottery], false, 2).omitted).toBe(undefined);
  expect(distributionsChart([lottery, solved('safe', { 1: 0.5, 2: 0.5 })], false, 2).omitted).toBe(
    'Rare outcomes, up to 10000, are not drawn. The table has them.',
  );
});
