// Judges the table of part 2: its names, its order, its sum and its percentages.
import { listed } from '@oddsmith/kit';
import { withCommas } from '@oddsmith/rng/figures';
import { largestGroupOf } from '../../groups.js';
import { shows, type Printed } from '../../read/numbers.js';
import { mistakeText } from '../../report.js';
import type { Evidence } from '../../evidence.js';
import { total } from '../../statistics.js';
import type { Line, Page } from '../read/page.js';
import { isStated, type Row, type WinsTable } from '../read/table.js';
import { PART_TWO, type Id } from '../requirements.js';

type Shared = Row & { readonly share: Printed };

/** Standings, headings and a report of progress take fewer lines than this. */
const MOST_LINES_BEFORE = 120;

const BREAKS_OFF =
  'The table breaks off here. The program may have crashed, or the file may be cut short.';

function judgeOrder({ names }: Page, { rows }: WinsTable, evidence: Evidence<Id>): void {
  if (rows.every(({ seat }, i) => seat === i)) return;
  const sorted = names.toSorted((a, b) => a.localeCompare(b, 'en'));
  const place = rows.findIndex(({ seat }, i) => names[seat] !== sorted[i]);
  if (place >= 0)
    evidence.fail(
      'table-of-wins',
      'order',
      rows[place].line,
      `The table should be in alphabetical order, so this row should be for ${sorted[place]}.`,
    );
}

/** Ids count from 0 by seat, or continue from earlier games. Numbers from 1 could be ranks. */
function judgeIds(rows: readonly Row[], games: number, evidence: Evidence<Id>): void {
  const columns = rows[0].others.map((_, place) => rows.map(({ others }) => others[place]));
  const areIds = (column: readonly number[]): boolean => {
    const first = column[0] - rows[0].seat;
    return first % rows.length === 0 && column.every((id, i) => id === first + rows[i].seat);
  };
  const hasUnexplained = columns.some((column) => column.some((value) => value !== games));
  if (columns.some(areIds)) evidence.holds('ids', rows);
  else evidence.lacks('ids', hasUnexplained ? rows : []);
}

/** `totals` lists the numbers of games that the program may have divided by. */
function judgeShares(
  { openLine }: Page,
  rows: readonly Shared[],
  scale: number,
  totals: readonly number[],
  evidence: Evidence<Id>,
): void {
  const truth = (row: Row, games: number = totals[0]): number => (scale * row.wins) / games;
  const fail = (row: Shared, cause?: string): void => {
    const share = scale === 1 ? truth(row).toFixed(4) : `${truth(row).toFixed(2)}%`;
    evidence.fail(
      'percentages',
      'percent',
      row.line,
      `${withCommas(row.wins)} of ${withCommas(totals[0])} games is ${share}, and the line has ${row.share.text}.`,
      cause,
    );
  };
  const inexact = rows.filter((row) => Math.abs(row.share.value - truth(row)) > 1e-9);
  const unrounded = inexact.find(
    (row) => row.share.decimals > 0 || row.share.value !== Math.round(truth(row)),
  );
  const wrong = rows.find((row) => !totals.some((games) => shows(row.share, truth(row, games))));
  // A count that is off by one barely changes its share, but it also makes the sum wrong.
  const isMiscounted = inexact.length === 1 && totals[0] !== total(rows.map(({ wins }) => wins));
  const isCut = inexact.length === 1 && inexact[0].line === openLine;
  if (unrounded && rows.every((row) => [0, Math.floor(truth(row))].includes(row.share.value)))
    fail(unrounded, mistakeText('the percentages are whole numbers, as from dividing integers'));
  else if (isMiscounted || isCut) fail(inexact[0]);
  else if (wrong) fail(wrong);
  else if (inexact.length > 0 && rows.every(({ share }) => Number.isInteger(share.value)))
    evidence.notes.push('The percentages have no decimals.');
}

/** Returns what is wrong with the sum, if anything is and no row has been blamed for it. */
export function judgeTable(
  page: Page,
  table: WinsTable,
  games: number,
  evidence: Evidence<Id>,
): string | undefined {
  const { rows, scale, isCut } = table;
  const sum = total(rows.map(({ wins }) => wins));
  // Playing a different round number of games is a single fault: the shares are not wrong too.
  const isOtherSize =
    sum !== games &&
    sum % 10 === 0 &&
    (/^\d0+$/.test(String(sum)) || isStated(page, sum)) &&
    !isStated(page, games);
  if (isOtherSize)
    evidence.fail(
      'table-of-wins',
      'sum',
      null,
      `Part 2 has ${withCommas(sum)} games, and ${withCommas(games)} were asked for.`,
    );
  if (isCut) evidence.fail('table-of-wins', 'order', rows[rows.length - 1].line, BREAKS_OFF);
  else judgeOrder(page, table, evidence);
  evidence.holds('table-of-wins', rows);
  judgeIds(rows, sum, evidence);

  const shared = rows.filter((row): row is Shared => row.share !== undefined);
  if (shared.length > 0 && !isCut)
    judgeShares(page, shared, scale, isOtherSize ? [sum] : [games, sum], evidence);
  // Fractions may be correct, but the assignment asks for percentages.
  if (scale === 1) evidence.leaveOpen('percentages', shared);
  if (shared.length > 0) evidence.holds('percentages', isCut ? [] : shared);
  else evidence.lacks('percentages', table.hasOtherColumns ? rows : []);
  if (sum === games || isOtherSize || evidence.isBroken('percentages')) return undefined;
  return `The wins add up to ${withCommas(sum)}, and there should be ${withCommas(games)} games, each with one winner.`;
}

/** Part 2 may print only its table. `lines` are those between the last move and the table. */
export function judgeBeforeTable(
  lines: readonly Line[],
  { rows }: WinsTable,
  evidence: Evidence<Id>,
): void {
  const games = total(rows.map(({ wins }) => wins));
  if (lines.length <= MOST_LINES_BEFORE) return;
  const commonest = largestGroupOf(lines, ({ wording }) => wording);
  const text = `Part 2 should print only its table, and ${withCommas(lines.length)} lines come before it.`;
  if (lines.length >= games) evidence.fail('table-of-wins', 'extra', commonest[0].line, text);
  else evidence.doubt(commonest[0].line, `${text} See line ${commonest[0].line}.`);
}

/** If all rows but one have the same shape, returns the line where the remaining row should be. */
function oddRowAmong({ names, lines }: Page, rows: readonly Line[]): Line | undefined {
  const alike = largestGroupOf(rows, ({ numbers }) => numbers.length);
  if (alike.length !== names.length - 1) return undefined;
  const [first, last] = [alike[0], alike[alike.length - 1]];
  const inside = lines.find(
    (one) => one.line > first.line && one.line < last.line && !alike.includes(one),
  );
  const beside = first.seat === 1 ? first.line - 1 : last.line + 1;
  return inside ?? lines.find(({ line }) => line === beside);
}

/** Used if no table was found. `rows` are lines with a name and a number too large for coins. */
export function judgeTableStart(page: Page, rows: readonly Line[], evidence: Evidence<Id>): void {
  const { names, lines, openLine } = page;
  const rest = lines.filter(({ line, seats }) => line >= rows[0].line && seats.length > 0);
  const odd = oddRowAmong(page, rows);
  const absent = names.filter(
    (_, seat) => ![...rest, odd].some((one) => one?.seats.includes(seat)),
  );
  const last = rest[rest.length - 1];
  const isCut = last.line === openLine && last.numbers.length < rows[0].numbers.length;
  const near = lines.filter(({ line }) => line >= rows[0].line - 1 && line <= last.line + 1);
  const strange = near.filter(({ isStrange }) => isStrange);
  // A line with no name or number is a heading next to an incomplete table, not a garbled row.
  const garbled =
    odd && (odd.isStrange || odd.seats.length + odd.numbers.length > 0) ? [odd] : undefined;
  for (const id of PART_TWO) evidence.lacks(id, garbled ?? [...rows, ...strange]);
  if (
    absent.length > 0 &&
    !garbled &&
    strange.length === 0 &&
    rows.every(({ seat }) => seat !== undefined)
  )
    evidence.fail(
      'table-of-wins',
      'order',
      last.line,
      `Part 2 has no row for ${listed(absent, 'or')}.`,
    );
  else if (isCut) evidence.fail('table-of-wins', 'order', last.line, BREAKS_OFF);
  else evidence.listUnread(garbled ?? rows);
}
