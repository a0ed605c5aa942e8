import { createRng, scriptedRng } from '@oddsmith/rng';
import { expect, test } from 'vitest';
import { formatScore, Game } from './index.js';
import { Lead } from './lead.js';

function played(size, ...turns) {
  const [rival, love] = [turns.map((turn) => turn[1]), turns.map((turn) => turn[2])];
  const game = new Game(createRng(8), { size, turns: turns.length, rival, love });
  for (const [player] of turns) game.playTurn(player);
  return game;
}

test('draws Rival x, Rival y, Love x, Love y for each turn', () => {
  const game = new Game(scriptedRng([0, 1, 2, 3, 4, 5, 6, 7]), { size: 8, turns: 2 });
  expect([game.rivalPoints.join(' '), game.lovePoints.join(' ')]).toEqual(['0,1 4,5', '2,3 6,7']);
});

test('scores are Euclidean distances, and the lower wins', () => {
  expect(
    played(7, [
      [2, 3],
      [2, 6],
      [5, 5],
    ]).results(),
  ).toMatchObject({
    playerScore: Math.sqrt(13),
    rivalScore: Math.sqrt(10),
    winner: 'rival',
  });
});

test('√2 + √8 ties with √18, though the floats differ', () => {
  const game = played(
    4,
    [
      [1, 1],
      [3, 3],
      [0, 0],
    ],
    [
      [2, 2],
      [0, 0],
      [0, 0],
    ],
  );
  expect(game.playerScore).not.toBe(game.rivalScore);
  expect(game.results().winner).toBe('tie');
});

test('a lead too small for floats still has its sign', () => {
  // A third difference of the square root is positive, and here about 4e-16.
  const n = 1_000_000;
  const lead = new Lead();
  for (const [player, rival] of [
    [0, 3],
    [2, 1],
    [2, 1],
    [2, 1],
  ])
    lead.add(n + player, n + rival);
  expect(lead.sign()).toBe(1);
});

test('the board is numbered on both axes', () => {
  expect(
    played(5, [
      [1, 1],
      [1, 4],
      [2, 2],
    ])
      .toString()
      .split('\n'),
  ).toEqual([
    '0 |     ,     ,     ,     ,     |',
    '1 |     ,  P  ,     ,     ,     |',
    '2 |     ,     ,  L  ,     ,     |',
    '3 |     ,     ,     ,     ,     |',
    '4 |     ,  R  ,     ,     ,     |',
    '     0     1     2     3     4',
  ]);
});

test('axes stay aligned in a big city', () => {
  const lines = played(12, [
    [11, 11],
    [0, 0],
    [3, 9],
  ])
    .toString()
    .split('\n');
  expect(new Set(lines.slice(0, -1).map((line) => line.length)).size).toBe(1);
  expect(lines[11].indexOf('P')).toBe(lines[12].length - 1);
  expect(lines[9].indexOf('L')).toBe(lines[12].indexOf('3'));
});

test.each([
  [
    'L hides R',
    [
      [0, 0],
      [1, 0],
      [1, 0],
    ],
    ['P', 'L'],
  ],
  [
    'L hides P',
    [
      [1, 0],
      [0, 0],
      [1, 0],
    ],
    ['R', 'L'],
  ],
  [
    'P hides R',
    [
      [0, 0],
      [0, 0],
      [1, 0],
    ],
    ['P', 'L'],
  ],
])('%s', (_name, turn, row) => expect(played(2, turn).grid[0]).toEqual(row));

test('a copy shares nothing, and a reset keeps the points', () => {
  const game = played(3, [
    [0, 0],
    [1, 1],
    [2, 2],
  ]);
  const before = structuredClone({ ...game });
  const copy = Game.copyOf(game);
  expect(copy).toEqual(game);
  copy.reset();
  expect([copy.playerScore, copy.rivalScore, copy.grid.flat().join('')]).toEqual([0, 0, '']);
  expect(copy.playTurn([2, 2]).love).toEqual([2, 2]);
  copy.lovePoints[0][0] = 0;
  expect({ ...game }).toEqual(before);
});

test.each([
  [Math.SQRT2, '1.414213'],
  [Math.sqrt(5), '2.236067'],
  [2, '2'],
  [1.9999999, '1.999999'],
])('%d shows as %s', (score, text) => expect(formatScore(score)).toBe(text));

test.each([{ size: 0 }, { turns: 0 }, { rival: [[0, 0]] }, { turns: 1, love: [[5, 0]] }])(
  'refuses %j',
  (settings) => expect(() => new Game(createRng(8), settings)).toThrow(RangeError),
);
