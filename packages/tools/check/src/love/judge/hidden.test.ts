import { createRng } from '@oddsmith/rng';
import { expect, test } from 'vitest';
import { Evidence } from '../../evidence.js';
import { judgeHidden } from './hidden.js';

const anywhere = (rng, size) => [rng.int(0, size - 1), rng.int(0, size - 1)];

/** `draw` gives R's and L's points for a game's five turns. */
function reportOf(seed, sizes, draw, falseAlarms = 1e-4) {
  const rng = createRng(seed, 'xoshiro');
  const boardOf = (size, [rival, love]) => {
    const shown = new Map(
      [
        [rival, 'R'],
        [[0, 1], 'P'],
        [love, 'L'],
      ].map(([point, mark]) => [point.join(), { mark, point }]),
    );
    return { size, marks: [...shown.values()] };
  };
  const games = sizes.map((size) => ({
    boards: draw(rng, size).map((points) => boardOf(size, points)),
  }));
  const evidence = new Evidence([], ['hidden-points']);
  judgeHidden(games, falseAlarms, evidence);
  return evidence.report([]);
}

const findingsOf = (...run) =>
  reportOf(...run).findings.map(({ message }) => message.split('.')[0]);

const turns = (pointsOf) => (rng, size) => Array.from({ length: 5 }, () => pointsOf(rng, size));
const fair = turns((rng, size) => [anywhere(rng, size), anywhere(rng, size)]);

test('fair draws fail no more often than they may', () => {
  const seeds = Array.from({ length: 2000 }, (_, seed) => seed);
  const failed = seeds.filter((seed) => findingsOf(seed, [2, 2, 3], fair, 0.05).length > 0);
  expect(failed.length).toBeLessThan(0.05 * seeds.length);
});

test.each([
  [[2], 'untested'],
  [[5, 4], 'met'],
])('fair draws in cities of %j are %s', (sizes, status) => {
  expect(reportOf(8, sizes, fair).requirements).toEqual([{ id: 'hidden-points', status }]);
});

test('rematches repeat their points, and count once', () => {
  const onDiagonal = () =>
    [0, 1, 1, 0, 1].map((place) => [
      [1, 0],
      [place, place],
    ]);
  expect(findingsOf(8, Array(20).fill(2), onDiagonal)).toEqual([]);
});

test.each([
  [
    'L keeps one point for a whole game',
    (rng, size) =>
      Array(5)
        .fill(anywhere(rng, size))
        .map((love) => [anywhere(rng, size), love]),
  ],
  [
    'R keeps one point for a whole game',
    (rng, size) =>
      Array(5)
        .fill(anywhere(rng, size))
        .map((rival) => [rival, anywhere(rng, size)]),
  ],
  [
    'L is never in the last row or column',
    turns((rng, size) => [anywhere(rng, size), anywhere(rng, size - 1)]),
  ],
  [
    'R is always on the diagonal',
    turns((rng, size) => [Array(2).fill(rng.int(0, size - 1)), anywhere(rng, size)]),
  ],
  [
    'R is never visible, as if it were always under L or P',
    turns((rng, size) => Array(2).fill(anywhere(rng, size))),
  ],
])('%s', (text, draw) => {
  expect(findingsOf(8, [3, 4, 3, 4, 5, 3], draw)).toEqual([text]);
});
