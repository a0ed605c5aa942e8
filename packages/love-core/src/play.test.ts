import { createRng } from '@oddsmith/rng';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Match } from './index.js';

async function run(input, settings = {}) {
  const pieces = [input].flat();
  const lines = [];
  const dialogue = { ask: async () => pieces.shift() ?? null, tell: (line) => lines.push(line) };
  const results = await new Match(createRng(8), dialogue, settings).run();
  return { ...results, text: lines.join('\n') };
}

const hidden = (game) => game.turns.map(({ rival, love }) => [rival, love]);

test('playthrough', async () => {
  const { text } = await run('five\n5\n2 2\n1,1\n9 9\n(3, 1)\n0 4 2 2\ny y 3\n1 1\n');
  await expect(`${text}\n`).toMatchFileSnapshot('__snapshots__/playthrough.txt');
});

test.each([
  '3 1 2 n',
  '3\n1\n2\nNo\n',
  '\ufeff3\r\n\r\n1\t2\r\nN\r\n',
  '3\r1,2\r',
  '3 (1, 2)',
  '3 ( 1 , 2 ) no',
  '3 (1 2)',
  '0\nx\n-3\n2.5\n1,000\n1001\n٣\n3\n1 2',
  '3\n3 0 1 1\n0 3\n1 x 1 1\n-1 0\n1.0 2\n1,1,1\n(1 1 1\n7\n1 2',
])('reads %j', async (input) => {
  const { games } = await run(input, { turns: 1 });
  expect(games.map((game) => [game.size, game.turns[0].player])).toEqual([[3, [1, 2]]]);
});

test('the win rate is a fraction, and a tie is a win for nobody', async () => {
  const settings = { size: 3, turns: 1, rival: [[1, 0]], love: [[0, 0]] };
  const { games, winRate, text } = await run('0 0 Y n 0 1 yes n 2 2 y n', settings);
  expect(games.map((game) => game.winner)).toEqual(['player', 'tie', 'rival']);
  expect(winRate).toBe(1 / 3);
  expect(text).toMatch(/Player Win Rate: 0\.333333$/);
});

test('the same city repeats its points, unless they are redrawn', async () => {
  const input = `9 ${'0 0 '.repeat(5)} y n ${'1 1 '.repeat(5)}`;
  const [same, redrawn] = [await run(input), await run(input, { redraw: true })];
  expect(hidden(same.games[1])).toEqual(hidden(same.games[0]));
  expect(hidden(redrawn.games[1])).not.toEqual(hidden(redrawn.games[0]));
});

test('the 20th game ends the match without a question', async () => {
  const { games, text } = await run(`2 ${'0 0 y n '.repeat(30)}`, { turns: 1 });
  expect([games.length, text.match(/Play again/g).length]).toEqual([20, 19]);
});

test('a city too small for the given points is asked for again', async () => {
  const { games, text } = await run('2\n5 0 0', { turns: 1, love: [[4, 1]] });
  expect(text).toContain('from 5 to 1000');
  expect(games[0].size).toBe(5);
});

test('any input ends cleanly, and the same however it is cut into pieces', async () => {
  const piece = fc.oneof(
    {
      weight: 9,
      arbitrary: fc.constantFrom('1', '0 ', '2 ', ' ', '\n', '\r\n', ',', '(', ')', 'y ', 'n '),
    },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 90, size: 'max' }) },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 80, size: 'max' }), async (pieces) => {
      const settings = { size: 3, turns: 2 };
      const whole = await run(pieces.join(''), settings);
      expect(whole.text).toMatch(/(Player Win Rate: [01]\.\d{6}|no win rate\.)$/);
      expect(await run(pieces, settings)).toEqual(whole);
    }),
    { numRuns: 300 },
  );
});
