import { expect, test } from 'vitest';
import { stretch } from '../plots/heat.js';
import { figuresOf } from './vary-chart.js';

const runsOf = (names, means) => ({
  runs: [{ data: { outcomes: names.map((name) => ({ name })), means } }],
});

test('a game that is played for a score leads with that, and offers no chance of 100%', () => {
  expect(figuresOf({}, runsOf(['done'], { steps: 3, scores: { me: 7 } }))).toEqual([
    'scores.me',
    'steps',
  ]);
});

test('a game of winners leads with all their chances or, in a grid, with the first', () => {
  const varied = runsOf(['ann', 'bob'], { steps: 3 });
  expect(figuresOf({}, varied)).toEqual([undefined, 'ann', 'bob', 'steps']);
  expect(figuresOf({ across: {} }, varied)).toEqual(['ann', 'bob', 'steps']);
});

test('rounding is not stretched into heat', () => {
  expect([stretch([160.3, 160.3 + 2e-11])(160.3 + 2e-11), stretch([1, 3])(2)]).toEqual([0, 0.5]);
});
