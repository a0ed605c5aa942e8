// The assignment's classes, as students write them.
import { createRng } from '@oddsmith/rng';
import { expect, test } from 'vitest';
import { Game, Match } from './index.js';

const SETTINGS = {
  size: 5,
  turns: 2,
  rival: [
    [0, 0],
    [4, 4],
  ],
  love: [
    [3, 4],
    [4, 0],
  ],
};

function linesOf(print) {
  const lines = [];
  print((line) => lines.push(line));
  return lines;
}

test('new Game(other) is a deep copy', () => {
  const game = new Game(createRng(8), SETTINGS);
  game.playTurn([3, 3]);
  const copy = new Game(game);
  expect([copy.results(), String(copy)]).toEqual([game.results(), String(game)]);
  copy.lovePoints[1][0] = 0;
  copy.playTurn([0, 0]);
  expect([game.turnsPlayed, game.lovePoints[1], copy.playerScore]).toEqual([1, [4, 0], 1]);
});

test('results prints where it is told to, and names no winner before the end', () => {
  const game = new Game(createRng(8), SETTINGS);
  game.playTurn([3, 3]);
  expect(linesOf((tell) => game.results(tell))).toEqual(['Player Score: 1', 'Rival Score: 5']);
  game.playTurn([4, 2]);
  expect(linesOf((tell) => game.results(tell))).toEqual([
    'Player Total Score: 3',
    'Rival Total Score: 9',
    'The Player wins!',
  ]);
});

test('final_results prints the win rate, and the destructor prints nothing', async () => {
  const [lines, typed] = [[], ['3 3 4 2\n']];
  const dialogue = { ask: async () => typed.shift() ?? null, tell: (line) => lines.push(line) };
  const match = new Match(createRng(8), dialogue, SETTINGS);
  await match.play();
  expect(match.final_results()).toBe(1);
  match[Symbol.dispose]();
  expect(lines.at(-1)).toBe('Player Win Rate: 1.000000');
  const [game] = match.games;
  expect([game.grid, game.lovePoints, game.results().playerScore]).toEqual([[], [], 3]);
  for (const use of [() => game.reset(), () => String(game), () => new Game(game)])
    expect(use).toThrow('disposed of');
});
