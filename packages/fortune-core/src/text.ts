import { chanceText, counted } from '@oddsmith/rng/figures';
import type { Move, Rounds, Series } from './play.js';

const right = (value: number | string, width: number): string => String(value).padStart(width);
const coins = (count: number): string => counted(count, 'coin');

function moveLines(move: Move): string[] {
  const line =
    `${right(move.round, 5)}  ${right(move.coinsBefore, 5)}  ${right(move.boardBefore, 5)}  ` +
    `${move.player.padEnd(6)}  ${right(move.roll, 4)}  ` +
    `${right(move.coinsAfter, 5)}  ${right(move.boardAfter, 5)}`;
  return move.eliminated ? [line, `${move.player} is out of the game.`] : [line];
}

function gameLines({ moves, standings, board }: Rounds): string[] {
  return [
    '',
    '       -- before --                -- after ---',
    'Round  Coins  Board  Player  Roll  Coins  Board',
    ...moves.flatMap(moveLines),
    '',
    standings.length === 1 ? `${standings[0].name} has won:` : 'Still in the game:',
    ...standings.map((player) => `  ${player.name} (id ${player.id}): ${coins(player.coins)}`),
    `On the board: ${coins(board)}`,
  ];
}

export function renderRounds(rounds: Rounds): string[] {
  return ['Part 1: one game, move by move', ...gameLines(rounds)];
}

export function renderSeries({ games, players, shown }: Series): string[] {
  return [
    ...(shown ? [`Game ${shown.game} of part 2, move by move`, ...gameLines(shown), ''] : []),
    `Part 2: ${games} whole ${games === 1 ? 'game' : 'games'}`,
    '',
    'Name  Id  Games won  Percent',
    ...players.map(({ name, id, wins }) => {
      const percent = chanceText(wins / (games || 1), 2);
      return `${name}  ${right(id, 2)}  ${right(wins, 9)}  ${right(percent, 7)}`;
    }),
  ];
}
