// A match in the address: `moves=2,2 1,3;0,0` is the Player's points, with a semicolon between games.
import { flag, InputError, readLovePlay, whole, type LovePlay } from '@oddsmith/commands';
import { Game, LIMITS } from '@oddsmith/love-core';
import { createRng } from '@oddsmith/rng';
import type { Params } from '../address.js';
import { commandLine, flagsOf, inputOf, isOn, shellWord, type Flags } from '../view.js';

/** Past these, squares are too small to tap, or the address too long to share. */
const MOST = { size: 12, turns: 30 };

export interface Match {
  readonly request: LovePlay;
  readonly games: readonly Game[];
  readonly hint: boolean;
}

const flags = (params: Params): Flags => ({
  ...flagsOf(params, 'size', 'turns', 'seed', 'rng'),
  redraw: true,
});

function replay(request: LovePlay, moves: string): Game[] {
  const rng = createRng(request.seed, request.rng);
  const lists = moves.split(';');
  if (lists.length > LIMITS.gamesInMatch)
    throw new RangeError(`A match has ${LIMITS.gamesInMatch} games at most.`);
  return lists.map((list, i) => {
    const game = new Game(rng, request);
    for (const move of list.split(' ').filter(Boolean)) {
      const [, x, y] = /^(\d+),(\d+)$/.exec(move) ?? [];
      game.playTurn([Number(x), Number(y)]);
    }
    if (!game.isOver && i < lists.length - 1) throw new RangeError('A game was left unfinished.');
    return game;
  });
}

export function readMatch(params: Params): Match {
  const input = inputOf(flags(params));
  flag(input, 'size', whole(1, MOST.size));
  flag(input, 'turns', whole(1, MOST.turns));
  const request = readLovePlay(input);
  const hint = isOn(params, 'hint');
  try {
    return { request, hint, games: replay(request, params.moves ?? '') };
  } catch {
    throw new InputError(
      'moves',
      'The moves in the address do not fit these settings. Change a setting to start again.',
    );
  }
}

export function matchCommand(params: Params): string {
  const command = commandLine('love play', flags(params));
  // Between games the terminal asks whether to play again, and whether in a new city.
  return params.moves
    ? `echo ${shellWord(params.moves.replaceAll(';', ' y n '))} | ${command}`
    : command;
}
