// Follows the moves of part 1, and lists where they part from a game's rules.
import { coinsAfter, emptyBoard, OUT, sum } from '@oddsmith/fortune-core/internal';
import type { Position, Rules } from '@oddsmith/fortune-core/internal';
import { counted } from '@oddsmith/rng/figures';
import type { Move } from '../read/moves.js';
import type { Variant } from './mistakes.js';
import { Replay } from './replay.js';

export interface Slip {
  readonly move: Move;
  readonly rule: 'start' | 'move' | 'turn' | 'dice' | 'rounds';
  readonly text: string;
  /** Slips of one kind are one finding. */
  readonly kind: string;
  /** The seat whose move is missing before this one. */
  readonly missing?: number;
}

export interface Step {
  readonly move: Move;
  readonly round: number;
  readonly board: readonly number[];
  readonly isOut: boolean;
}

export interface Walk {
  readonly slips: Slip[];
  readonly steps: Step[];
  readonly game: Replay;
}

const MOST_SLIPS = 60;

function reasonFor(
  { effects, rooms, piles }: Rules,
  board: readonly number[],
  roll: number,
): string {
  const piled = sum(piles.map((pile) => board[pile]));
  const inRooms = counted(sum(rooms.map((room) => board[room])), 'coin');
  const start = `${roll === 8 || roll === 11 ? 'An' : 'A'} ${roll}`;
  return {
    room:
      board[roll] > 0
        ? `Field ${roll} holds a coin to take`
        : `Field ${roll} is bare and gets a coin`,
    pile: `${start} always adds a coin to field ${roll}`,
    nothing: `${start} does nothing`,
    sweep:
      piled > 0
        ? `${start} takes ${inRooms} and leaves the ${counted(piled, 'coin')} on field ${piles.join(' and ')}`
        : `${start} takes the board's ${inRooms}`,
    king: `${start} takes the whole board, which has ${counted(sum(board), 'coin')}`,
    pay: `${start} gives a coin to the house`,
  }[effects[roll]];
}

/** Every board with so many coins. After a wrong move, the program's own may be any of them. */
function boardsWith({ rooms, piles }: Rules, coins: number): number[][] {
  const all = Array.from({ length: 2 ** rooms.length }, (_, bits) => {
    const board = emptyBoard();
    rooms.forEach((room, i) => (board[room] = (bits >> i) & 1));
    if (piles.length > 0) board[piles[0]] = Math.max(0, coins - sum(board));
    return board;
  });
  return all.filter((board) => sum(board) === coins);
}

class Walker {
  readonly slips: Slip[] = [];
  readonly steps: Step[] = [];
  readonly game: Replay;
  /** The boards that the program may have: one, unless it has slipped. */
  private boards: number[][];
  /** By seat, the coins that the program printed last. */
  private readonly printed: (number | undefined)[] = [];

  constructor(
    private readonly moves: readonly Move[],
    private readonly variant: Variant,
    start: Position,
    private readonly names: readonly string[],
    private readonly rounds: number,
  ) {
    this.game = new Replay(variant, start.coins, start.order, [...start.board]);
    this.boards = [this.game.board];
  }

  /** Returns false once there is nothing more to follow. */
  follow(move: Move): boolean {
    const { game, names } = this;
    const name = names[move.seat];
    if (game.isOver || game.round > this.rounds) {
      const hasBegunAgain =
        move.boardBefore === 0 &&
        (move.coinsBefore !== game.coins[move.seat] || sum(game.board) > 0);
      const text = game.isOver
        ? `${names[game.playing[0]]} has won, so the game ends at once, and this move should not be made.`
        : `This move is in round ${game.round}, and there should be ${this.rounds} rounds.`;
      if (!hasBegunAgain) this.slip(move, 'rounds', text);
      return false;
    }
    if (!game.playing.includes(move.seat)) {
      this.slip(
        move,
        'turn',
        `${name} has no coins and is out, so it is ${names[game.mover]}'s turn.`,
        'out',
      );
      this.boards = boardsWith(this.variant.rules, move.boardAfter);
      return this.boards.length > 0;
    }
    if (move.seat !== game.mover) {
      this.slips.push({
        move,
        rule: 'turn',
        kind: 'turn',
        text: `It is ${names[game.mover]}'s turn, and not ${name}'s.`,
        missing: game.mover,
      });
      game.handTo(move.seat);
    }
    this.checkBefore(move);
    this.checkAfter(move);
    this.printed[move.seat] = move.coinsAfter;
    return this.boards.length > 0;
  }

  private slip(move: Move, rule: Slip['rule'], text: string, kind: string = rule): void {
    if (this.slips.at(-1)?.move !== move) this.slips.push({ move, rule, kind, text });
  }

  private checkBefore(move: Move): void {
    const { game } = this;
    const { seat, coinsBefore, boardBefore } = move;
    const name = this.names[seat];
    const isFirst = this.printed[seat] === undefined;
    const fitting = this.boards.filter((board) => sum(board) === boardBefore);
    const areCoinsRight = coinsBefore === game.coins[seat] || coinsBefore === this.printed[seat];
    if (!areCoinsRight) {
      const text = `${name} should ${isFirst ? 'start with' : 'still have'} ${counted(game.coins[seat], 'coin')}, and the line has ${coinsBefore}.`;
      this.slip(move, isFirst ? 'start' : 'move', text, isFirst ? 'start' : `before ${move.line}`);
    } else if (fitting.length === 0) {
      const text = `Before this move the board should have ${counted(sum(this.boards[0]), 'coin')}, and the line has ${boardBefore}.`;
      this.slip(move, this.steps.length === 0 ? 'start' : 'move', text, `before ${move.line}`);
    }
    if (areCoinsRight || isFirst) game.coins[seat] = coinsBefore;
    if (fitting.length > 0) this.boards = fitting;
  }

  private checkAfter(move: Move): void {
    const { game, variant } = this;
    const { rules } = variant;
    const { seat, roll } = move;
    if (!(roll in rules.effects)) {
      this.slip(move, 'dice', `Two dice cannot make ${roll}.`);
      this.boards = boardsWith(rules, move.boardAfter);
      game.coins[seat] = move.coinsAfter;
      return game.passTurn(move.coinsAfter <= 0 && rules.out === 'last-coin');
    }
    const results = this.boards.map((before) => {
      const board = [...before];
      const coins = Math.max(0, coinsAfter(rules, board, game.coins[seat], roll));
      return { before, board, fits: coins === move.coinsAfter && sum(board) === move.boardAfter };
    });
    const fitting = results.filter(({ fits }) => fits);
    const { before } = fitting[0] ?? results[0];
    const { round } = game;
    const had = game.coins[seat];
    game.board = [...before];
    const wouldBeOut = coinsAfter(rules, [...before], had, roll) === OUT;
    const hasNone = move.coinsAfter <= 0;
    const isDisputed = wouldBeOut !== hasNone && fitting.length === 0 && !variant.mistake;
    const isOut = isDisputed ? this.overrule(move, wouldBeOut) : game.play(roll);
    this.steps.push({ move, round, board: before, isOut });
    if (game.coins[seat] === move.coinsAfter && sum(game.board) === move.boardAfter) {
      this.boards = fitting.length > 1 ? fitting.map(({ board }) => board) : [game.board];
      return;
    }
    const should = `${this.names[seat]} should have ${game.coins[seat]} and the board ${sum(game.board)}`;
    this.slip(
      move,
      'move',
      `${reasonFor(rules, before, roll)}, so ${should}, not ${move.coinsAfter} and ${move.boardAfter}.`,
      `roll ${roll}`,
    );
    this.boards = [game.board, ...boardsWith(rules, move.boardAfter)];
  }

  /** The line and the rules disagree on whether the mover is out. The moves that follow settle it. */
  private overrule(move: Move, wouldBeOut: boolean): boolean {
    const { game } = this;
    game.coins[move.seat] = Math.max(
      0,
      coinsAfter(this.variant.rules, game.board, game.coins[move.seat], move.roll),
    );
    const next = this.moves.indexOf(move) + 1;
    const round = this.moves.slice(next, next + this.names.length);
    const isOut =
      round.length < this.names.length ? wouldBeOut : round.every(({ seat }) => seat !== move.seat);
    game.passTurn(isOut);
    return isOut;
  }
}

/** For a variant with a mistake it stops at the first slip, which is enough to rule that mistake out. */
export function walk(
  moves: readonly Move[],
  variant: Variant,
  start: Position,
  names: readonly string[],
  rounds: number,
): Walk {
  const walker = new Walker(moves, variant, start, names, rounds);
  const mostSlips = variant.mistake ? 1 : MOST_SLIPS;
  for (const move of moves) if (!walker.follow(move) || walker.slips.length >= mostSlips) break;
  return walker;
}
