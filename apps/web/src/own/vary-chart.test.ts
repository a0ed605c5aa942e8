import { whole } from '@oddsmith/kit';
import { expect, test } from 'vitest';
import { stretch } from '../plots/heat.js';
import { figuresOf, firstThreshold, hasFigure, usualFigure } from './figures.js';
import { varyChart } from './vary-chart.js';

const DIGITS = { chances: 2, means: 3 };
const SIZE = { name: 'size' };
const verb = { settings: { size: { kind: whole(1, 99) } } };

/** One run for each size, with the data that `dataOf` gives for it. */
const runsOf = (sizes, dataOf) => ({
  runs: sizes.map((size) => ({
    command: { verb, settings: { size } },
    data: { errorBound: 1e-12, ...dataOf(size) },
  })),
});
const evenly = (names) => names.map((name) => ({ name, probability: 1 / names.length }));

test('a game that is played for a score leads with that, and offers no chance of 100%', () => {
  const varied = runsOf([1], () => ({
    outcomes: evenly(['done']),
    means: { steps: 3, scores: { me: 7 } },
  }));
  expect(usualFigure(SIZE, varied)).toBe('scores.me');
  expect([...figuresOf(SIZE, varied).keys()]).toEqual(['steps', 'scores.me']);
});

test('a game of winners leads with all their chances or, in a grid, with the first', () => {
  const varied = runsOf([1], () => ({ outcomes: evenly(['ann', 'bob']), means: { steps: 3 } }));
  expect([usualFigure(SIZE, varied), usualFigure({ across: {} }, varied)]).toEqual(['', 'ann']);
  expect(['', 'bob', 'cy', '>=2'].map((figure) => hasFigure(SIZE, varied, figure))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('the outcomes of all runs are listed in order, after "at least"', () => {
  const varied = runsOf([10, 2], (size) => ({ outcomes: evenly([size, size + 7].map(String)) }));
  expect([...figuresOf(SIZE, varied).keys()]).toEqual(['', '>=', '2', '9', '10', '17']);
  expect(varyChart({ ...SIZE, figure: '>=9' }, varied, DIGITS).table).toEqual({
    columns: ['size', 'at least 9'],
    rows: [
      ['10', '100.00%'],
      ['2', '50.00%'],
    ],
  });
});

test('"at least" starts from the median', () => {
  const outcomes = [1, 0.8, 0.5, 0.1].map((atLeast, i) => ({ name: String(8 + i), atLeast }));
  const varied = runsOf([1], () => ({ outcomes: [], marginals: [{ name: 'hits', outcomes }] }));
  expect(firstThreshold('hits>=', varied)).toBe('10');
});

test('rounding is not stretched into heat', () => {
  expect([stretch([160.3, 160.3 + 2e-11])(160.3 + 2e-11), stretch([1, 3])(2)]).toEqual([0, 0.5]);
});

test('numbers stand at their own places, on an axis from zero so that rounding makes no slope', () => {
  const varied = runsOf([9, 10, 20], (size) => ({
    outcomes: [],
    longRun: { scores: { me: size / 2 }, errorBound: 1e-9 },
  }));
  const { x, y, marks } = varyChart({ ...SIZE, figure: 'longRun.me' }, varied, DIGITS).draw(360);
  expect([x.type, y.zero, y.percent]).toEqual(['linear', true, false]);
  expect(marks[0].data.map((point) => [point.x, point.y])).toEqual([
    [9, 4.5],
    [10, 5],
    [20, 10],
  ]);
});

test('a simulated mean has whiskers of its margin', () => {
  const varied = runsOf([1], () => ({
    trials: 100,
    means: { outcome: 7 },
    margins: { outcome: 0.5 },
  }));
  const { marks } = varyChart({ ...SIZE, figure: 'outcome' }, varied, DIGITS).draw(360);
  expect(marks[2].data).toMatchObject([{ low: 6.5, high: 7.5 }]);
});
