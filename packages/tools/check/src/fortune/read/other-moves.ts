// Reads moves with unusual wording, such as a move that adds "takes 3 coins". Such a line must fill
// a gap between the known moves, and have its figures in the same order as they do.
import { bestOf } from '../../groups.js';
import { FIGURES, figuresOf, type Columns, type Expected, type Figures } from './columns.js';
import type { Named } from './page.js';

export interface Move extends Named, Figures {}

/** The nearest known moves before and after a line, by any player and by the line's own player. */
interface Around {
  readonly last?: Move;
  readonly next?: Move;
  readonly ownLast?: Move;
  readonly ownNext?: Move;
}

/**
 * The score needed in each pass, so that the surest lines are placed first. A reading scores 1 for
 * each link to a move in `Around`, and up to 2 for plausibility. One wrong number costs up to 3.
 */
const LEAST_SCORES = [5.4, 4.4, 3.4, 2.4];
const SURE = 4;
/** The best score after the last known move, where each missing later link counts as a half. */
const FLAWLESS_AT_END = 5;
/** The penalty for a figure that is neither before all the extra numbers nor after them all. */
const OUT_OF_PLACE = 0.1;
const MOST_TRIED = 600;

/** A name counts as a word. */
export function firstWord({ text }: Named): string | undefined {
  return /\p{L}+|@/u.exec(text)?.[0];
}

/** Every way to pick `count` of the places below `length`, in rising order. */
function placings(length: number, count: number): number[][] {
  if (count === 0) return [[]];
  if (length < count) return [];
  const withLast = placings(length - 1, count - 1).map((places) => [...places, length - 1]);
  return [...placings(length - 1, count), ...withLast];
}

function isGap({ seat }: Named, { last, next, ownLast }: Around, { coins }: Expected): boolean {
  const turnsUntil = (other: number): number =>
    (other - (last?.seat ?? -1) + coins.length - 1) % coins.length;
  const isSkipped = !next || turnsUntil(seat) < turnsUntil(next.seat);
  return isSkipped
    ? ownLast?.coinsAfter !== 0 || last?.boardAfter !== next?.boardBefore || !next
    : last?.boardAfter !== next.boardBefore;
}

function readingOf(
  line: Named,
  usual: Move,
  columns: Columns,
  around: Around,
  expected: Expected,
): { move: Move; score: number } | undefined {
  const { last, next, ownLast, ownNext } = around;
  const inOrder = FIGURES.toSorted((a, b) => columns[a] - columns[b]);
  const extra = line.numbers.length - usual.numbers.length;
  const readings = placings(line.numbers.length, FIGURES.length).map((places) => {
    const placed = Object.fromEntries(inOrder.map((figure, i) => [figure, places[i]]));
    const figures = figuresOf(line.numbers, { ...columns, ...placed });
    const links = [
      figures.boardBefore === (last?.boardAfter ?? expected.onBoard),
      figures.coinsBefore === (ownLast?.coinsAfter ?? expected.coins[line.seat]),
      next ? figures.boardAfter === next.boardBefore : 0.5,
      ownNext ? figures.coinsAfter === ownNext.coinsBefore : 0.5,
    ];
    const strays = inOrder.filter((figure, i) => ![0, extra].includes(places[i] - columns[figure]));
    const score =
      links.map(Number).reduce((a, b) => a + b) +
      expected.senseOf(figures) -
      OUT_OF_PLACE * strays.length;
    return { move: { ...line, ...figures }, score };
  });
  return bestOf(readings, ({ score }) => score);
}

/** The `usual` moves, plus any other `lines` that turn out to be moves. */
export function withOthers(
  usual: readonly Move[],
  lines: readonly Named[],
  columns: Columns,
  expected: Expected,
): Move[] {
  const moves = [...usual];
  const known = new Set(usual.map(({ line }) => line));
  const words = new Set(usual.map(firstWord));
  const others = lines.filter(({ line }) => !known.has(line)).slice(0, MOST_TRIED);
  for (const least of LEAST_SCORES) {
    for (const line of others.filter((one) => !known.has(one.line))) {
      const before = moves.filter((move) => move.line < line.line);
      const after = moves.slice(before.length);
      const isOwn = ({ seat }: Move): boolean => seat === line.seat;
      const around = {
        last: before.at(-1),
        next: after.at(0),
        ownLast: before.findLast(isOwn),
        ownNext: after.find(isOwn),
      };
      const isNear = [around.last, around.next].some(
        (move) => move && Math.abs(move.line - line.line) <= 2,
      );
      const isLikeOthers = isNear && words.has(firstWord(line)) && Math.max(...line.numbers) < 1000;
      if (!isGap(line, around, expected) || (least < SURE && !isLikeOthers)) continue;
      const reading = readingOf(line, usual[0], columns, around, expected);
      if (!reading || reading.score < least) continue;
      // After the last move there is no gap to confirm a line, and a debug line can fit by chance.
      const isFlawless = reading.score >= FLAWLESS_AT_END && reading.move.coinsBefore > 0;
      if (!around.next && !isLikeOthers && !isFlawless) continue;
      moves.splice(before.length, 0, reading.move);
      known.add(line.line);
    }
  }
  return moves;
}
