// Finds the moves of part 1. The most common form of line decides the columns for all of them.
import { bestOf, groupedBy } from '../../groups.js';
import { columnsOf, FIGURES, figuresOf, type Expected } from './columns.js';
import { firstWord, withOthers, type Move } from './other-moves.js';
import { isNamed, type Named, type Page } from './page.js';

export type { Move };

const MOST_NUMBERS = 16;
const MOST_LINES = 20_000;
/** How many lines of each kind are used to work out the columns. */
const SAMPLED = 150;
const MOST_KINDS = 6;
/** Lines that are not moves score about `byLuck`. Even a faulty program's moves exceed `least`. */
const FIT = { byLuck: 0.5, least: 0.68 };

function largestGroups(lines: readonly Named[], keyOf: (line: Named) => unknown): Named[][] {
  return groupedBy(lines, keyOf)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_KINDS);
}

export function movesIn(page: Page, expected: Expected): Move[] {
  const lines = page.lines
    .filter(isNamed)
    .filter(({ numbers }) => numbers.length >= FIGURES.length && numbers.length <= MOST_NUMBERS)
    .slice(0, MOST_LINES);
  const kinds = [
    ...largestGroups(lines, ({ numbers }) => numbers.length),
    // Debug lines may have as many numbers as moves do, but they seldom start with the same word.
    ...largestGroups(lines, (line) => `${line.numbers.length} ${firstWord(line)}`),
  ].flatMap((rows) => {
    const reading = columnsOf(rows.slice(0, SAMPLED), expected);
    return reading && reading.fit >= FIT.least ? { rows, ...reading } : [];
  });
  const kind = bestOf(
    kinds,
    ({ rows, fit }) => Math.min(rows.length, SAMPLED) * (fit - FIT.byLuck),
  );
  if (!kind) return [];

  const read = kind.rows.map((row) => ({ ...row, ...figuresOf(row.numbers, kind.columns) }));
  const areMoves = (alike: readonly Move[]): boolean =>
    alike.reduce((sum, move) => sum + expected.senseOf(move), 0) > alike.length;
  const usual = groupedBy(read, ({ wording }) => wording)
    .filter(areMoves)
    .flat()
    .sort((a, b) => a.line - b.line);
  return usual.length > 0 ? withOthers(usual, lines, kind.columns, expected) : [];
}
