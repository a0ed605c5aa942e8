import { scriptedRng, type Rng } from '@oddsmith/rng';
import { requireWhole } from '@oddsmith/rng/check';
import { emptyBoard, settle } from './rules.js';
import { coinsOf, DEFAULTS, LIMITS, NAMES, type Settings } from './settings.js';
import { Table } from './table.js';

export interface Move {
  round: number;
  player: string;
  roll: number;
  coinsBefore: number;
  boardBefore: number;
  coinsAfter: number;
  boardAfter: number;
  eliminated: boolean;
}

export interface RoundsSettings extends Settings {
  readonly rounds?: number;
  /** Totals to use instead of dice. Play stops when they run out. */
  readonly rolls?: readonly number[];
}

export interface Rounds {
  moves: Move[];
  /** The players still in, by falling number of coins. */
  standings: { name: string; id: number; coins: number }[];
  board: number;
}

export interface Series {
  games: number;
  players: { name: string; id: number; wins: number }[];
  rolls: number;
}

function diceShowing(totals: readonly number[]): Rng {
  return scriptedRng(
    totals.flatMap((total) => {
      const half = requireWhole('A roll', total, 2, 12) / 2;
      return [Math.floor(half), Math.ceil(half)];
    }),
  );
}

function playMove(table: Table): Move {
  const { round, mover, house } = table;
  const coinsBefore = mover.getNoOfCoins();
  const boardBefore = house.noOfCoinsOnBoard();
  const roll = table.move();
  return {
    round,
    player: mover.getName(),
    roll,
    coinsBefore,
    boardBefore,
    coinsAfter: mover.getNoOfCoins(),
    boardAfter: house.noOfCoinsOnBoard(),
    eliminated: mover.outOfGame(),
  };
}

/** Part 1: one game, move by move, for a number of rounds. */
export function playRounds(rng: Rng, settings: RoundsSettings = {}): Rounds {
  const coins = coinsOf(settings, DEFAULTS.evenCoins);
  const { rounds = DEFAULTS.rounds, rolls } = settings;
  requireWhole('The number of rounds', rounds, 0, LIMITS.rounds);
  const table = new Table(coins, rolls ? diceShowing(rolls) : rng);
  const moves: Move[] = [];
  while (table.round <= rounds && !table.isOver && moves.length !== rolls?.length) {
    if (moves.length === LIMITS.moves) {
      throw new RangeError(
        `This game passes the limit of ${LIMITS.moves} listed moves; play ${table.round - 1} rounds at most.`,
      );
    }
    moves.push(playMove(table));
  }
  const standings = table.players
    .map((player) => ({ name: player.getName(), id: player.getId(), coins: player.getNoOfCoins() }))
    .sort((a, b) => b.coins - a.coins);
  return { moves, standings, board: table.house.noOfCoinsOnBoard() };
}

/** Part 2: whole games, of which only the winners and the number of rolls are kept. */
export function playSeries(
  rng: Rng,
  settings: Settings & { readonly games?: number } = {},
): Series {
  const coins = coinsOf(settings);
  const games = requireWhole(
    'The number of games',
    settings.games ?? DEFAULTS.games,
    0,
    LIMITS.games,
  );
  const players = coins.map((_, id) => ({ name: NAMES[id], id, wins: 0 }));
  let rolls = 0;
  for (let game = 0; game < games; game++) {
    const table = new Table(coins, rng);
    for (; !table.isOver; rolls++) table.move();
    players[table.mover.getId()].wins++;
  }
  return { games, players, rolls };
}

/** The coins on each field once `moves` have been played. */
export function boardAfter(moves: readonly Move[]): number[] {
  const board = emptyBoard();
  for (const { roll } of moves) settle(board, roll);
  return board;
}
