// Finds the moves of part 1 among an output's lines.
import { firstWord, readOther, type Move } from '../judge/other-wording.js';
import { columnsOf, FIGURES, figuresOf, keepsCoins, type Start } from './columns.js';
import { wordingOf, type Named } from './named.js';

export type { Move };

const MOST_NUMBERS = 16;
/** The first so many lines of a kind tell its columns. */
const SAMPLED = 150;
const MOST_KINDS = 6;
/** Even a program with a mistake fits better than this. Numbers that are no moves fit worse. */
const LEAST_FIT = 0.68;
const MOST_LINES = 20_000;
/** Lines of another wording are slow to read, so only so many are tried. */
const MOST_OTHERS = 600;

function groupBy(lines: readonly Named[], keyOf: (line: Named) => string): Named[][] {
  const groups = new Map<string, Named[]>();
  for (const line of lines) {
    const group = groups.get(keyOf(line)) ?? [];
    group.push(line);
    groups.set(keyOf(line), group);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length).slice(0, MOST_KINDS);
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
  const layout = { columns: kind.columns, count: kind.rows[0].numbers.length };
  let next = 0;
  let tried = 0;
  for (const line of lines) {
    if (usual[next]?.line === line.line) {
      moves.push(usual[next++]);
    } else if (tried++ < MOST_OTHERS) {
      const move = readOther(line, layout, { start, earlier: moves, next: usual[next] });
      if (move) moves.push(move);
    }
  }
  return moves;
}
