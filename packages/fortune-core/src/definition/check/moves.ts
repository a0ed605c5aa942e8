// Finds the moves of part 1 among an output's lines.
import { columnsOf, FIGURES, figuresOf, isPlausible, keepsCoins } from './columns.js';
import type { Columns, Figures, Start } from './columns.js';
import { wordingOf, type Named } from './named.js';

export interface Move extends Named, Figures {}

const MOST_NUMBERS = 16;
/** The first so many lines of a kind tell its columns. */
const SAMPLED = 150;
const MOST_KINDS = 6;
/** Even a program with a mistake fits better than this. Numbers that are no moves fit worse. */
const LEAST_FIT = 0.68;
const MOST_LINES = 20_000;

const firstWord = ({ text }: { text: string }): string | undefined => /\p{L}+|@/u.exec(text)?.[0];

function groupBy(lines: readonly Named[], keyOf: (line: Named) => string): Named[][] {
  const groups = new Map<string, Named[]>();
  for (const line of lines) {
    const group = groups.get(keyOf(line)) ?? [];
    group.push(line);
    groups.set(keyOf(line), group);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length).slice(0, MOST_KINDS);
}

/** Every way to pick `count` of the places below `length`, in rising order. */
function placings(length: number, count: number): number[][] {
  if (count === 0) return [[]];
  if (length < count) return [];
  return [
    ...placings(length - 1, count),
    ...placings(length - 1, count - 1).map((places) => [...places, length - 1]),
  ];
}

/** The coins that a move loses sight of. */
function missingIn(move: Move | undefined, { rules }: Start): number {
  if (!move || keepsCoins(rules, move)) return 0;
  return move.coinsBefore + move.boardBefore - move.coinsAfter - move.boardAfter;
}

/**
 * Reads a line that is worded otherwise than most, such as one that adds "takes 3 coins". Its figures
 * are in the usual lines' order, and must go on from the moves so far.
 */
function readOther(
  named: Named,
  usual: Columns,
  usualCount: number,
  start: Start,
  earlier: readonly Move[],
  next?: Move,
): Move | undefined {
  const { numbers, seat } = named;
  const last = earlier.at(-1);
  const own = earlier.findLast((move) => move.seat === seat);
  const onBoard = last?.boardAfter ?? start.onBoard;
  const coins = own?.coinsAfter ?? start.coins[seat];
  // After a line whose coins do not add up, the program may go on from what it should have printed.
  const boards = [onBoard, onBoard + missingIn(last, start)];
  const hands = [coins, coins + missingIn(own, start)];
  const hasAny = (values: number[]): boolean => values.some((value) => numbers.includes(value));
  if (seat === last?.seat || !hasAny(boards) || !hasAny(hands)) return undefined;
  const inOrder = FIGURES.toSorted((a, b) => usual[a] - usual[b]);
  let best: { move: Move; score: number } | undefined;
  for (const places of placings(numbers.length, FIGURES.length)) {
    const columns = {
      ...usual,
      ...Object.fromEntries(inOrder.map((figure, i) => [figure, places[i]])),
    };
    const figures = figuresOf(numbers, columns);
    if (
      !boards.includes(figures.boardBefore) ||
      !hands.includes(figures.coinsBefore) ||
      !(figures.roll >= 0 && figures.roll <= 12)
    )
      continue;
    // A line that only tells of the next move, before that move's own, is no move.
    if (
      next?.seat === seat &&
      next.boardBefore === onBoard &&
      next.coinsBefore === coins &&
      next.line - named.line <= 2 &&
      next.roll === figures.roll
    )
      continue;
    const checks = [
      keepsCoins(start.rules, figures),
      isPlausible(start.rules, figures),
      figures.boardAfter === next?.boardBefore,
    ];
    const moved = inOrder.filter(
      (figure, i) => ![0, numbers.length - usualCount].includes(places[i] - usual[figure]),
    ).length;
    const score =
      checks.filter(Boolean).length - moved / 10 - Number(places[0] !== usual[inOrder[0]]) / 100;
    if (score > (best?.score ?? 0.6)) best = { move: { ...named, ...figures }, score };
  }
  const seats = start.coins.length;
  const turnsUntil = (other: number): number =>
    (other - (earlier.at(-1)?.seat ?? -1) + seats - 1) % seats;
  const isInTurn = !next || turnsUntil(seat) < turnsUntil(next.seat);
  const isDoubtful = !isInTurn || coins === 0;
  const isWordedAlike = earlier.some((move) => firstWord(move) === firstWord(named));
  return best && (!isDoubtful || (best.score > 2.5 && isWordedAlike)) ? best.move : undefined;
}

/** Of the lines with the usual count of numbers, those worded like lines that are mostly moves. */
function trusted(moves: readonly Move[], start: Start): Move[] {
  const votes = new Map<string, number>();
  for (const move of moves) {
    const isSound = keepsCoins(start.rules, move) && move.roll >= 0 && move.roll <= 12;
    votes.set(wordingOf(move), (votes.get(wordingOf(move)) ?? 0) + (isSound ? 1 : -1));
  }
  return moves.filter((move) => (votes.get(wordingOf(move)) ?? 0) > 0);
}

export function movesIn(named: readonly Named[], start: Start): Move[] {
  const lines = named
    .filter(({ numbers }) => numbers.length >= FIGURES.length && numbers.length <= MOST_NUMBERS)
    .slice(0, MOST_LINES);
  const kinds = [
    ...groupBy(lines, ({ numbers }) => String(numbers.length)),
    // Debug lines may have as many numbers as moves do, but they seldom start with the same word.
    ...groupBy(lines, ({ numbers, text }) => `${numbers.length} ${firstWord({ text })}`),
  ].map((rows) => ({ rows, ...columnsOf(rows.slice(0, SAMPLED), start) }));
  const worth = ({ rows, fit }: (typeof kinds)[number]): number =>
    Math.min(rows.length, SAMPLED) * (fit - 0.5);
  const [kind] = kinds.filter(({ fit }) => fit >= LEAST_FIT).sort((a, b) => worth(b) - worth(a));
  if (!kind) return [];

  const usual = trusted(
    kind.rows.map((row) => ({ ...row, ...figuresOf(row.numbers, kind.columns) })),
    start,
  );
  const moves: Move[] = [];
  let next = 0;
  let tried = 0;
  for (const line of lines) {
    if (usual[next]?.line === line.line) moves.push(usual[next++]);
    else if (tried++ < 4 * SAMPLED)
      moves.push(
        ...[
          readOther(line, kind.columns, kind.rows[0].numbers.length, start, moves, usual[next]) ??
            [],
        ].flat(),
      );
  }
  return moves;
}
