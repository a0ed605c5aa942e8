import { whole } from '@oddsmith/kit';
import { expect, test } from 'vitest';
import { stretch } from '../plots/heat.js';
import { figuresOf, varyChart } from './vary-chart.js';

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

test('a line is drawn on an axis from zero, so that rounding makes no slope', () => {
  const verb = { settings: { size: { kind: whole(1, 9) } } };
  const runs = [0.25, 0.25 + 2e-15].map((probability, i) => ({
    command: { verb, settings: { size: i + 1 } },
    data: {
      outcomes: [
        { name: 'win', probability },
        { name: 'loss', probability: 1 - probability },
      ],
      errorBound: 1e-12,
    },
  }));
  const { y, marks } = varyChart({ name: 'size', figure: 'win' }, { runs }).draw(360);
  expect([y.zero, marks[0].data.map((point) => point.y)]).toEqual([true, [0.25, 0.25 + 2e-15]]);
});
