// Reads a move that is worded otherwise than most, such as one that adds "takes 3 coins". Its five
// figures are in the usual lines' order, among other numbers, and must go on from the moves so far.
import { FIGURES, figuresOf, isPlausible, keepsCoins } from '../read/columns.js';
import type { Columns, Figures, Start } from '../read/columns.js';
import type { Named } from '../read/named.js';

export interface Move extends Named, Figures {}

/** The usual lines: where their figures stand, among how many numbers. */
interface Layout {
  readonly columns: Columns;
  readonly count: number;
}

interface Context {
  readonly start: Start;
  readonly earlier: readonly Move[];
  /** The next move in the usual wording. */
  readonly next?: Move;
}

/** A reading gets a point for each of three checks that it passes, less these. */
const PENALTY = { movedFigure: 0.1, movedStart: 0.01 };
const LEAST_SCORE = { usual: 0.6, doubtful: 2.5 };
const HIGHEST_ROLL = 12;

/** In a named line, the player's name is an `@`. */
export const firstWord = ({ text }: { text: string }): string | undefined =>
  /\p{L}+|@/u.exec(text)?.[0];

/** Every way to pick `count` of the places below `length`, in rising order. */
function placings(length: number, count: number): number[][] {
  if (count === 0) return [[]];
  if (length < count) return [];
  const withLast = placings(length - 1, count - 1).map((places) => [...places, length - 1]);
  return [...placings(length - 1, count), ...withLast];
}

/** After a line whose coins do not add up, a program may go on from what it should have printed. */
function valuesAfter(move: Move, figure: 'coinsAfter' | 'boardAfter', { rules }: Start): number[] {
  if (keepsCoins(rules, move)) return [move[figure]];
  const missing = move.coinsBefore + move.boardBefore - move.coinsAfter - move.boardAfter;
  return [move[figure], move[figure] + missing];
}

/** A line that only tells of the next move, just before that move's own. */
function announces(move: Move, next?: Move): boolean {
  if (!next || next.line - move.line > 2) return false;
  return (['seat', 'boardBefore', 'coinsBefore', 'roll'] as const).every(
    (key) => move[key] === next[key],
  );
}

function isInTurn({ seat }: Named, { start, earlier, next }: Context): boolean {
  const seats = start.coins.length;
  const lastSeat = earlier.at(-1)?.seat ?? -1;
  const turnsUntil = (other: number): number => (other - lastSeat + seats - 1) % seats;
  return !next || turnsUntil(seat) < turnsUntil(next.seat);
}

/** Each way to take the line's numbers as a move, with its score. */
function readingsOf(
  named: Named,
  usual: Layout,
  { start, next }: Context,
): { move: Move; score: number }[] {
  const { numbers } = named;
  const inOrder = FIGURES.toSorted((a, b) => usual.columns[a] - usual.columns[b]);
  const extra = numbers.length - usual.count;
  return placings(numbers.length, FIGURES.length).map((places) => {
    const placed = Object.fromEntries(inOrder.map((figure, i) => [figure, places[i]]));
    const columns = { ...usual.columns, ...placed };
    const move = { ...named, ...figuresOf(numbers, columns) };
    const checks = [
      keepsCoins(start.rules, move),
      isPlausible(start.rules, move),
      move.boardAfter === next?.boardBefore,
    ];
    // A figure before all the extra numbers, or after them all, is where it would be expected.
    const shifts = inOrder.map((figure, i) => places[i] - usual.columns[figure]);
    const moved = shifts.filter((shift) => shift !== 0 && shift !== extra).length;
    const penalty = moved * PENALTY.movedFigure + (shifts[0] === 0 ? 0 : PENALTY.movedStart);
    return { move, score: checks.filter(Boolean).length - penalty };
  });
}

export function readOther(named: Named, usual: Layout, context: Context): Move | undefined {
  const { start, earlier, next } = context;
  const last = earlier.at(-1);
  const own = earlier.findLast((move) => move.seat === named.seat);
  const boards = last ? valuesAfter(last, 'boardAfter', start) : [start.onBoard];
  const hands = own ? valuesAfter(own, 'coinsAfter', start) : [start.coins[named.seat]];
  const hasAny = (values: number[]): boolean =>
    values.some((value) => named.numbers.includes(value));
  if (named.seat === last?.seat || !hasAny(boards) || !hasAny(hands)) return undefined;

  // A debug line can fit by luck, so a move out of turn, or with no coins, needs more to be believed.
  const isDoubtful = !isInTurn(named, context) || hands[0] === 0;
  if (isDoubtful && !earlier.some((move) => firstWord(move) === firstWord(named))) return undefined;
  const leastScore = isDoubtful ? LEAST_SCORE.doubtful : LEAST_SCORE.usual;
  const goesOn = (move: Move): boolean =>
    boards.includes(move.boardBefore) && hands.includes(move.coinsBefore);
  const isRoll = ({ roll }: Move): boolean => roll >= 0 && roll <= HIGHEST_ROLL;
  return readingsOf(named, usual, context)
    .filter(
      ({ move, score }) =>
        score > leastScore && goesOn(move) && isRoll(move) && !announces(move, next),
    )
    .sort((a, b) => b.score - a.score)[0]?.move;
}
