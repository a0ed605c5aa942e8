import type { FootballPlayed, FootballSolved, FormationsRanked } from './football.js';
import type { FortunePlayed, FortuneSolved } from './fortune.js';
import type { LovePlayed, LoveSolved } from './love.js';
import type { Simulated } from './simulate.js';

export type Result =
  | FortunePlayed
  | FortuneSolved
  | LovePlayed
  | LoveSolved
  | FootballPlayed
  | FootballSolved
  | FormationsRanked
  | Simulated;

type Cell = string | number | boolean;

interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

function table(columns: string, rows: Table['rows']): Table {
  return { columns: columns.split(' '), rows };
}

function pick<Row extends Record<Key, Cell>, Key extends string>(
  rows: readonly Row[],
  ...columns: Key[]
): Table {
  return { columns, rows: rows.map((row) => columns.map((column) => row[column])) };
}

function playTable(result: FortunePlayed | LovePlayed | FootballPlayed): Table {
  if (result.game === 'fortune') {
    return result.rounds === 0
      ? pick(result.series.players, 'name', 'id', 'wins')
      : pick(
          result.moves,
          'round',
          'player',
          'roll',
          'coinsBefore',
          'boardBefore',
          'coinsAfter',
          'boardAfter',
          'eliminated',
        );
  }
  if (result.game === 'love') {
    return table(
      'game size turn playerX playerY rivalX rivalY loveX loveY playerDistance rivalDistance winner',
      result.games.flatMap(({ size, turns, winner }, game) =>
        turns.map((turn, i) => [
          game + 1,
          size,
          i + 1,
          ...turn.player,
          ...turn.rival,
          ...turn.love,
          turn.playerDistance,
          turn.rivalDistance,
          winner,
        ]),
      ),
    );
  }
  const games = result.days.flatMap(({ day, game }) => (game ? [{ day, ...game }] : []));
  return table(
    'game day team1 team2 goals1 goals2 shots1 shots2',
    games.map(({ day, goals, shots }, i) => [
      i + 1,
      day,
      ...result.teams.map((team) => team.name),
      ...goals,
      ...shots,
    ]),
  );
}

function mainTable(result: Result): Table {
  switch (result.verb) {
    case 'play':
      return playTable(result);
    case 'simulate':
      return pick(
        result.outcomes.map((outcome) => ({ ...result, ...outcome })),
        'name',
        'count',
        'share',
        'low',
        'high',
        'trials',
        'complete',
      );
    case 'solve':
      return table(
        'name probability errorBound',
        result.outcomes.map(({ name, probability }) => [name, probability, result.errorBound]),
      );
    case 'formations':
      return table(
        'attackers midfielders defenders win draw loss',
        result.formations.map(({ formation, win, draw, loss }) => [...formation, win, draw, loss]),
      );
  }
}

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell);
  // A spreadsheet would run text such as =1+1 as a formula; the apostrophe keeps it text.
  const text = /^(\s*[=+\-@]|[\t\r'])/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The command's main table. Where anything was drawn, every row ends in the seed and generator. */
export function toCsv(result: Result): string {
  const { columns, rows } = mainTable(result);
  const drawn: Record<string, string> =
    'seed' in result ? { seed: result.seed, rng: result.rng } : {};
  const lines = [
    [...columns, ...Object.keys(drawn)],
    ...rows.map((row) => [...row, ...Object.values(drawn)]),
  ];
  return lines.map((cells) => `${cells.map(csvCell).join(',')}\n`).join('');
}
