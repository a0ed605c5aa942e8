// Layouts drawn at random: no right output fails, and a wrong move is found at its own line.
import { playRounds, playSeries } from '@oddsmith/fortune-core';
import { createRng } from '@oddsmith/rng';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from './judge/judge.js';

const SETTINGS = { coins: [6, 6, 6, 6, 6, 6], out: 'last-coin', rounds: 20, games: 1000 };
const FIELDS = [
  'round',
  'coinsBefore',
  'boardBefore',
  'player',
  'roll',
  'coinsAfter',
  'boardAfter',
  'id',
  'faces',
  'count',
];

const layouts = fc.record({
  fields: fc.shuffledSubarray(FIELDS, { minLength: FIELDS.length }),
  left: fc.subarray(['round', 'id', 'faces', 'count']),
  labels: fc.array(fc.constantFrom('', 'x=', 'монет ', 'pièces: ', '[', 'has '), {
    minLength: FIELDS.length,
    maxLength: FIELDS.length,
  }),
  gap: fc.constantFrom(' ', '\t', ',', ' | ', ' -> ', ';', ' - '),
  tellsGain: fc.boolean(),
  debug: fc.constantFrom(
    '',
    '[debug] 1 2 3 4 5 6 7',
    'Press Enter',
    'DEBUG Carl: 0 0 1 0 3 0 0 1 0 0 0',
  ),
  table: fc.shuffledSubarray(['name', 'id', 'wins', 'percent'], { minLength: 4 }),
  decimal: fc.constantFrom('.', ','),
  newline: fc.constantFrom('\n', '\r\n'),
});

function print(layout, seed, spoil) {
  const { moves, standings, board } = playRounds(createRng(`layout ${seed}`, 'xoshiro'));
  const lines = ['House of Fortune, version 2.1', 'Players: Abel, Bert, Carl, Dirk, Erni, Fred'];
  let spoilt;
  moves.forEach((move, i) => {
    const row = {
      ...move,
      id: move.player.charCodeAt(0) - 65,
      count: i + 1,
      faces: `${Math.floor(move.roll / 2)}+${Math.ceil(move.roll / 2)}`,
    };
    if (spoil && i === spoil.move % moves.length) {
      row[spoil.field]++;
      spoilt = lines.length + 1;
    }
    const cells = layout.fields
      .filter((field) => !layout.left.includes(field))
      .map((field, at) => layout.labels[at] + row[field]);
    const gain = move.coinsAfter - move.coinsBefore;
    lines.push(cells.join(layout.gap) + (layout.tellsGain && gain > 1 ? ` (wins ${gain})` : ''));
    if (move.eliminated) lines.push(`${move.player} leaves after round ${move.round}`);
    if (layout.debug && i % 7 === 3) lines.push(layout.debug);
  });
  lines.push(
    '',
    ...standings.map(({ name, id, coins }) => [name, id, coins].join(layout.gap)),
    `Board: ${board}`,
    '',
    '1000 games',
  );
  for (const player of playSeries(createRng(seed, 'xoshiro'), { games: SETTINGS.games }).players) {
    const row = {
      ...player,
      percent: `${(player.wins / 10).toFixed(1).replace('.', layout.gap === ',' ? '.' : layout.decimal)}%`,
    };
    lines.push(layout.table.map((field) => row[field]).join(layout.gap));
  }
  return {
    report: judge({ text: lines.join(layout.newline) + layout.newline, savedAt: 0 }, SETTINGS),
    spoilt,
  };
}

test('no right output fails or is unreadable', () => {
  fc.assert(
    fc.property(layouts, fc.nat(), (layout, seed) => {
      const { findings, verdict, notes } = print(layout, seed).report;
      expect([findings, verdict, notes.join()]).toEqual([
        [],
        'pass',
        expect.stringMatching(/follow the rules\.,Part 2: the counts fit/),
      ]);
    }),
    { numRuns: 200 },
  );
});

test('a wrong move is one finding, at its own line', () => {
  const spoils = fc.record({ move: fc.nat(), field: fc.constantFrom('coinsAfter', 'boardAfter') });
  fc.assert(
    fc.property(layouts, fc.nat(), spoils, (layout, seed, spoil) => {
      const { report, spoilt } = print(layout, seed, spoil);
      expect(report.findings.map(({ line }) => line)).toEqual([spoilt]);
    }),
    { numRuns: 200 },
  );
});
