// Replays the moves of part 1 under one variant of the rules, up to the first move that does not
// fit. After that move, there is no way to know which fields hold the program's coins.
import { EFFECTS, sum, type Position, type Rules } from '@oddsmith/fortune-core/internal';
import { counted } from '@oddsmith/rng/figures';
import type { Move } from '../read/moves.js';
import type { Variant } from './mistakes.js';
import { Replay } from './replay.js';

export interface Slip {
  readonly move: Move;
  readonly rule: 'start' | 'move' | 'turn' | 'dice' | 'rounds';
  readonly text: string;
}

export interface Step {
  readonly move: Move;
  readonly round: number;
  /** Before the move. */
  readonly board: readonly number[];
  readonly isOut: boolean;
}

export interface Walk {
  readonly steps: readonly Step[];
  readonly game: Replay;
  readonly slip?: Slip;
}

export interface Setup {
  readonly start: Position;
  readonly names: readonly string[];
  readonly rounds: number;
}

function reasonFor(
  { effects, does, rooms, piles }: Rules,
  board: readonly number[],
  roll: number,
): string {
  const piled = sum(piles.map((pile) => board[pile]));
  const inRooms = counted(sum(rooms.map((room) => board[room])), 'coin');
  const start = `${roll === 8 || roll === 11 ? 'An' : 'A'} ${roll}`;
  const effect = does[roll];
  if (typeof effect === 'function')
    return `${start} means that the player ${EFFECTS[effects[roll]].text}`;
  if (effect.gives === 'room')
    return `Field ${roll} ${board[roll] > 0 ? 'holds a coin to take' : 'is empty and gets a coin'}`;
  if (effect.gives === 'pile') return `${start} always adds a coin to field ${roll}`;
  if (effect.gives === 'house') return `${start} gives a coin to the house`;
  if (effect.takes === 'board')
    return `${start} takes the whole board, which has ${counted(sum(board), 'coin')}`;
  if (!effect.takes) return `${start} does nothing`;
  if (piled === 0) return `${start} takes the board's ${inRooms}`;
  return `${start} takes ${inRooms} and leaves the ${counted(piled, 'coin')} on field ${piles.join(' and ')}`;
}

/** What is wrong with a move before its roll is played. */
function faultBefore(
  move: Move,
  { game, steps }: Walk,
  { start, names, rounds }: Setup,
): [Slip['rule'], string] | undefined {
  const { seat, coinsBefore, boardBefore, roll } = move;
  const [name, mover] = [names[seat], names[game.mover]];
  if (game.isOver)
    return [
      'rounds',
      `${names[game.playing[0]]} has won, so the game ends at once, and this move should not be made.`,
    ];
  if (game.round > rounds)
    return ['rounds', `This move is in round ${game.round}, and there should be ${rounds} rounds.`];
  if (!game.playing.includes(seat))
    return ['turn', `${name} has no coins and is out, so it is ${mover}'s turn.`];
  if (seat !== game.mover) return ['turn', `It is ${mover}'s turn, and not ${name}'s.`];
  const isFirst = game.round === 1;
  if (coinsBefore !== game.coins[seat])
    return [
      isFirst ? 'start' : 'move',
      `${name} should ${isFirst ? 'start with' : 'still have'} ${counted(game.coins[seat], 'coin')}, and the line has ${coinsBefore}.`,
    ];
  if (boardBefore !== sum(game.board))
    return [
      steps.length === 0 ? 'start' : 'move',
      `Before this move the board should have ${counted(sum(game.board), 'coin')}, and the line has ${boardBefore}.`,
    ];
  return roll in start.rules.effects ? undefined : ['dice', `Two dice cannot make ${roll}.`];
}

export function walk(moves: readonly Move[], variant: Variant, setup: Setup): Walk {
  const { start, names, rounds } = setup;
  const game = new Replay(variant, start.coins, start.order, [...start.board]);
  const steps: Step[] = [];
  for (const move of moves) {
    const { seat, roll, coinsBefore, boardBefore, coinsAfter, boardAfter } = move;
    const isAnotherGame =
      boardBefore === 0 && (coinsBefore !== game.coins[seat] || sum(game.board) > 0);
    if (isAnotherGame && (game.isOver || game.round > rounds)) break;
    const fault = faultBefore(move, { game, steps }, setup);
    if (fault) return { steps, game, slip: { move, rule: fault[0], text: fault[1] } };

    const step = { move, round: game.round, board: [...game.board], isOut: game.play(roll) };
    if (game.coins[seat] !== coinsAfter || sum(game.board) !== boardAfter) {
      const should = `${names[seat]} should have ${game.coins[seat]} and the board ${sum(game.board)}`;
      const text = `${reasonFor(variant.rules, step.board, roll)}, so ${should}, not ${coinsAfter} and ${boardAfter}.`;
      return { steps, game, slip: { move, rule: 'move', text } };
    }
    steps.push(step);
  }
  return { steps, game };
}
