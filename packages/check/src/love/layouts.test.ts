// Layouts drawn at random: no right output fails, and a wrong figure is found at its own line.
import { Game, Match } from '@oddsmith/love-core';
import { createRng } from '@oddsmith/rng';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from './judge/judge.js';

const ROWS = [
  (y, cells) => `${y} |${cells.map((mark) => `  ${mark || ' '}  `).join(',')}|`,
  (y, cells) => `${y}|${cells.map((mark) => ` ${mark || ' '} `).join('|')}|`,
  (y, cells) => `${y}  ${cells.map((mark) => mark || '.').join(' ')}`,
  (y, cells) => `${y}: ${cells.map((mark) => `[${mark || ' '}]`).join('')}`,
  (y, cells) => `${y} | ${cells.map((mark) => mark || '.').join(' ')} |`,
  (y, cells) => `${y}  ${cells.map((mark) => mark || ' ').join(' ')}`.trimEnd(),
];

const layouts = fc.record({
  row: fc.constantFrom(...ROWS),
  prompt: fc.constantFrom(
    (point) => `Your point (x y): ${point.join(' ')}\n`,
    () => 'Enter x: Enter y: \n',
    (point) => `Move?\n${point.join('\n')}\n\n`,
  ),
  distances: fc.constantFrom(
    undefined,
    ['Player Distance to Love Interest: ', '\nRival Distance to Love Interest: '],
    ['Distances: you ', ', rival '],
  ),
  scores: fc.constantFrom(
    undefined,
    ['Player Score: ', '\nRival Score: '],
    ['YOUR SCORE = ', '\tRIVAL SCORE = '],
  ),
  totals: fc.constantFrom(
    ['Player Total Score: ', '\nRival Total Score: '],
    ['Player Score: ', '; Rival Score: '],
    ['Final result\nPlayer: ', '\nRival: '],
  ),
  endings: fc.constantFrom(
    { player: 'Player wins!', rival: 'Rival wins!', tie: 'Tie!' },
    { player: 'You won.', rival: 'You lost.', tie: 'Nobody wins.' },
    { player: 'Winner: Player', rival: 'Winner: Rival', tie: 'A draw' },
  ),
  rate: fc.constantFrom(
    (wins, games) => `Player Win Rate: ${(wins / games).toFixed(6)}`,
    (wins, games) => `Win Rate: ${wins}/${games} (${Math.round((100 * wins) / games)}%)`,
  ),
  number: fc.constantFrom(
    (value) => value.toFixed(2),
    (value) => String(Number(value.toPrecision(6))),
    (value) => value.toFixed(3).replace('.', ','),
    String,
  ),
  showsEmpty: fc.boolean(),
});

function print(layout, seed, sizes, spoil) {
  const rng = createRng(seed);
  const text = ['Love Triangle: the lowest total distance after 5 turns wins.\n'];
  const board = ({ grid }) =>
    text.push(
      `   ${[...grid.keys()].join(' ')}\n`,
      ...grid.map((cells, y) => `${layout.row(y, cells)}\n`),
    );
  let [pairs, wins, spoilt] = [0, 0, undefined];
  const pair = (labels, player, rival) => {
    if (!labels) return;
    const isSpoilt = pairs++ === spoil;
    text.push(labels[0]);
    if (isSpoilt) spoilt = text.join('').split('\n').length;
    text.push(layout.number(player + (isSpoilt ? 0.37 : 0)), labels[1], layout.number(rival), '\n');
  };
  for (const size of sizes) {
    const game = new Game(rng, { size });
    if (layout.showsEmpty) board(game);
    while (!game.isOver) {
      text.push(`Turn ${game.turnsPlayed + 1}\n`);
      if (game.turnsPlayed > 0) pair(layout.scores, game.playerScore, game.rivalScore);
      const turn = game.playTurn([rng.int(0, size - 1), rng.int(0, size - 1)]);
      text.push(layout.prompt(turn.player));
      board(game);
      pair(layout.distances, turn.playerDistance, turn.rivalDistance);
    }
    pair(layout.totals, game.playerScore, game.rivalScore);
    wins += Number(game.results().winner === 'player');
    text.push(`${layout.endings[game.results().winner]}\nPlay again (y/n)? \n`);
  }
  return {
    text: `${text.join('')}${layout.rate(wins, sizes.length)}\nSegmentation fault\n`,
    spoilt,
  };
}

const cities = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 3 });

test('no right output fails or is unreadable', async () => {
  await fc.assert(
    fc.asyncProperty(layouts, fc.nat(), cities, async (layout, seed, sizes) => {
      const { verdict, findings, notes, unseen } = await judge(
        { text: print(layout, seed, sizes).text },
        5,
      );
      expect([findings, verdict, notes[0]]).toEqual([
        [],
        'pass',
        expect.stringMatching(`^${5 * sizes.length} turns`),
      ]);
      expect(unseen.filter((rule) => /who wins|win rate/.test(rule))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test('a wrong figure is one finding, at its own line', async () => {
  await fc.assert(
    fc.asyncProperty(layouts, fc.nat(), cities, fc.nat(9), async (layout, seed, sizes, spoil) => {
      const { text, spoilt } = print(layout, seed, sizes, spoil);
      fc.pre(spoilt !== undefined);
      expect((await judge({ text }, 5)).findings.map(({ line }) => line)).toEqual([spoilt]);
    }),
    { numRuns: 300 },
  );
});

test("our own dialogue passes, in a city of 12 and with the input's own slips", async () => {
  const input = `12 oops\n${'11 3 '.repeat(5)} y y 1 ${'0 0 '.repeat(5)} n`;
  const [told, typed] = [[], [input]];
  await new Match(createRng(8), {
    ask: async () => typed.shift() ?? null,
    tell: (line) => told.push(line),
  }).run();
  expect(await judge({ text: told.join('\n'), input }, 5)).toMatchObject({
    verdict: 'pass',
    notes: ['10 turns in 2 games, with 40 figures, follow the rules.'],
  });
});
