// Finds the table of part 2. Every run of lines, and every pair of its columns, is a possible
// reading. Each is scored by how much it looks like wins and their shares, and the best is taken.
import { bestOf } from '../../groups.js';
import { numbersIn, STYLES, type NumberStyle, type Printed } from '../../read/numbers.js';
import { total } from '../../statistics.js';
import { isNamed, type Named, type Page } from './page.js';

export interface Row {
  readonly line: number;
  readonly seat: number;
  readonly wins: number;
  readonly share?: Printed;
  /** The row's other whole numbers. */
  readonly others: readonly number[];
}

export interface WinsTable {
  readonly rows: readonly Row[];
  /** 100 where shares are percentages, and 1 where they are fractions. */
  readonly scale: number;
  /** Whether a column has decimals or a percent sign, even if it was not taken as the shares. */
  readonly hasOtherColumns: boolean;
  /** Whether the last row looks truncated: it has no line end, and is shorter than the others. */
  readonly isCut: boolean;
}

interface Column {
  readonly cells: readonly Printed[];
  readonly sum: number;
  readonly isWhole: boolean;
  readonly isPercent: boolean;
}

interface Expected {
  /** All the coins of part 1. A column of coins adds up to no more. */
  readonly coins: number;
  readonly games: number;
}

interface Reading extends Pick<WinsTable, 'rows' | 'scale'> {
  readonly score: number;
}

const LAST_LINES = 300;
const MOST_COLUMNS = 6;
/** Without a column of shares, a column with a smaller sum could be coins, ids or ranks. */
const LEAST_GAMES = 100;
/** A share that is truncated to a whole percent is off by less than this. */
const NEAR = 0.011;
/** In a column of wins, some seat exceeds the mean by this factor. The first seat gets about 2. */
const LEAST_LEAD = 1.2;
/** What each clue adds to a reading's score. Each row whose share fits its wins also adds 1. */
const WORTH = { shares: 1, percentSign: 1, decimals: 0.5, rightSum: 4, eachColumn: -0.1 };

function columnsIn(list: readonly Named[], numbers: readonly Printed[][]): Column[] {
  // A dot between digits never separates two numbers, so a style that splits there is wrong.
  const isTorn = numbers.some((row, i) =>
    row.some(({ at }) => /\d\.$/.test(list[i].text.slice(0, at))),
  );
  if (numbers[0].length > MOST_COLUMNS || isTorn) return [];
  return numbers[0].map((_, place) => {
    const cells = numbers.map((row) => row[place]);
    const hasPercentSign = ({ at, text }: Printed, row: number): boolean =>
      /^\s*%/.test(list[row].text.slice(at + text.length));
    return {
      cells,
      sum: total(cells.map(({ value }) => value)),
      isWhole: cells.every(({ decimals }) => decimals === 0),
      isPercent: cells.every(hasPercentSign),
    };
  });
}

/** Undefined if the column `shares` cannot be the shares of the column `wins`. */
function scoreOfShares(
  wins: Column,
  shares: Column,
  scale: number,
  { games }: Expected,
): number | undefined {
  const fits = ({ value }: Printed, row: number): boolean =>
    [wins.sum, games].some((all) => {
      const share = wins.cells[row].value / all;
      // A tiny share is near any small number, which says nothing.
      return share > NEAR && Math.abs(value / scale - share) < NEAR;
    });
  const fitting = shares.cells.filter(fits).length;
  const doMostFit = fitting >= (2 / 3) * shares.cells.length;
  const isMarked = scale === 100 && shares.isPercent && wins.sum >= LEAST_GAMES;
  if (!doMostFit && !isMarked) return undefined;
  return (
    WORTH.shares +
    fitting +
    (shares.isPercent ? WORTH.percentSign : 0) +
    (shares.isWhole ? 0 : WORTH.decimals)
  );
}

function looksLikeWinsAlone({ cells, sum }: Column, { coins, games }: Expected): boolean {
  const isLarge = sum >= Math.max(LEAST_GAMES, 2 * coins) && sum > games / 2;
  const hasLeader = cells.some(({ value }) => value > (LEAST_LEAD * sum) / cells.length);
  const isPercentages = sum === 100;
  return isLarge && hasLeader && !isPercentages;
}

function readingsOf(
  list: readonly Named[],
  columns: readonly Column[],
  expected: Expected,
): Reading[] {
  const readings: Reading[] = [];
  for (const wins of columns.filter(({ isWhole, isPercent }) => isWhole && !isPercent)) {
    const isRightSum = wins.sum === expected.games;
    if (!isRightSum && wins.sum <= expected.coins) continue;
    const base = (isRightSum ? WORTH.rightSum : 0) + columns.length * WORTH.eachColumn;
    const rowsWith = (shares?: Column): Row[] =>
      list.map(({ line, seat }, i) => ({
        line,
        seat,
        wins: wins.cells[i].value,
        share: shares?.cells[i],
        others: columns
          .filter(
            (column) => column.isWhole && !column.isPercent && column !== wins && column !== shares,
          )
          .map(({ cells }) => cells[i].value),
      }));
    for (const shares of columns.filter((column) => column !== wins)) {
      for (const scale of shares.isPercent ? [100] : [100, 1]) {
        const score = scoreOfShares(wins, shares, scale, expected);
        if (score !== undefined)
          readings.push({ rows: rowsWith(shares), scale, score: base + score });
      }
    }
    if (looksLikeWinsAlone(wins, expected))
      readings.push({ rows: rowsWith(), scale: 100, score: base });
  }
  return readings;
}

function readingsIn(
  lines: readonly Named[],
  players: number,
  style: NumberStyle,
  expected: Expected,
): Reading[] {
  const printed = new Map(lines.map((line) => [line, numbersIn(line.text, style)]));
  const numbersOf = (line: Named): Printed[] => printed.get(line) ?? [];
  return lines.flatMap((_, first) => {
    const list = lines.slice(first, first + players);
    const goesOn = (row: Named, i: number): boolean =>
      i === 0 ||
      (row.line - list[i - 1].line <= 2 && numbersOf(row).length === numbersOf(list[0]).length);
    // One name may be wrong.
    const absent = players - new Set(list.map(({ seat }) => seat)).size;
    if (list.length < players || absent > 1 || !list.every(goesOn)) return [];
    const readings = readingsOf(list, columnsIn(list, list.map(numbersOf)), expected);
    return readings.map((reading) => ({ ...reading, score: reading.score - absent }));
  });
}

/** The table among a page's lines, read in whichever style of numbers makes the most sense. */
export function tableIn(
  { lines, names, openLine }: Page,
  expected: Expected,
): WinsTable | undefined {
  const named = lines.filter(isNamed).slice(-LAST_LINES);
  const readings = Object.values(STYLES).flatMap((style) =>
    readingsIn(named, names.length, style, expected),
  );
  const table = bestOf(readings, ({ score }) => score);
  if (!table) return undefined;
  const own = named.filter(({ line }) => table.rows.some((row) => row.line === line));
  const hasOtherColumns = own.some(({ text }) => /%|\d[.,]\d\d?(?!\d)|\d\.\d{4}/.test(text));
  const wordings = own.map(({ wording }) =>
    wording.replace(/#([.,]#)+/g, '#').replace(/[.,;]$/, ''),
  );
  const last = wordings.pop() ?? '';
  const isCut =
    table.rows.at(-1)?.line === openLine &&
    wordings.every((one) => one !== last && one.startsWith(last));
  return { ...table, hasOtherColumns, isCut };
}

/** Whether one of the last lines has this number, in any style. */
export function isStated({ lines }: Page, count: number): boolean {
  const values = lines
    .slice(-LAST_LINES)
    .flatMap(({ text }) => Object.values(STYLES).flatMap((style) => numbersIn(text, style)));
  return values.some(({ value }) => value === count);
}
