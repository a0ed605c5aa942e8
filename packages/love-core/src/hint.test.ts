import { createRng } from '@oddsmith/rng';
import { expect, test } from 'vitest';
import { hintFor } from './hint.js';
import { advise, createSimulation, Game, Match, solve } from './index.js';
import { scoreTurn } from './rules.js';

const { policy } = solve({ size: 3, turns: 3 });
const won = scoreTurn([0, 0], [2, 2], [0, 0]);
const lost = scoreTurn([2, 2], [0, 0], [0, 0]);
const level = scoreTurn([0, 0], [0, 0], [0, 0]);

test.each([
  [[won, won], null, 'The game is decided: you win, whatever you pick.'],
  [[lost, lost], null, 'The game is decided: the Rival wins, whatever you pick.'],
  [[won, level], [1, 1], 'The game is decided: you win, if you keep to 1 1.'],
  [[lost, level], [0, 0], 'You can no longer win. Only a corner, such as 0 0, can still tie.'],
  [[level, level], [1, 1], 'The best point is 1 1. Your chance of winning from here is 59.26%.'],
])('hint %#', (played, point, text) => expect(hintFor(policy, played)).toEqual({ point, text }));

test('nonsense is refused by name', () => {
  const random = solve({ size: 3, turns: 3, strategy: 'random' }).policy;
  const settings = { seed: 8, size: 3, turns: 3, strategy: 'optimal' };
  expect(() => createSimulation({ ...settings, policy: random })).toThrow('of the random strategy');
  expect(() => advise(policy, [scoreTurn([7, 7], [0, 0], [0, 0])])).toThrow('outside');
  for (const use of [
    () => solve(3),
    () => new Game(createRng(8), 3),
    () => new Match(null, {}, 3),
  ]) {
    expect(use).toThrow('must be an object such as { size: 5, turns: 5 }, not 3');
  }
});

test('finalResults tells the win rate only when asked to', () => {
  const told = [];
  const match = new Match(null, { tell: (line) => told.push(line) });
  expect([match.finalResults(), told]).toEqual([null, []]);
  match.finalResults({ tell: true });
  expect(told.at(-1)).toBe('No game was finished, so there is no win rate.');
});
