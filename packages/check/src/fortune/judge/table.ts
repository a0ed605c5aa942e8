// Checks the table of part 2: its order, its sum and its percentages.
import { withCommas } from '@oddsmith/rng/figures';
import { numbersIn, shows, STYLES } from '../../read/numbers.js';
import { findingAt, mistakeText, type Finding } from '../../report.js';
import { total } from '../../statistics.js';
import { LAST_LINES, type Row, type WinsTable } from '../read/find-table.js';
import type { Page } from './ending.js';

function orderFindings({ lines, names }: Page, { rows }: WinsTable): Finding[] {
  const isEarlier = (a: Row, b: Row): boolean =>
    names[a.seat].localeCompare(names[b.seat], 'en') < 0;
  const misplaced = rows.find((row, i) => i > 0 && isEarlier(row, rows[i - 1]));
  if (!misplaced || rows.every(({ seat }, i) => seat === i)) return [];
  return [
    findingAt(
      lines,
      misplaced.line,
      'order',
      `The table should be in alphabetical order, so ${names[misplaced.seat]} belongs further up.`,
    ),
  ];
}

function shareFindings(
  { lines }: Page,
  { rows, scale }: WinsTable,
  totals: readonly number[],
  notes: string[],
): Finding[] {
  const shared = rows.flatMap(({ share, ...row }) => (share ? { ...row, share } : []));
  const truth = (row: Row, games: number = totals[0]): number => (scale * row.wins) / games;
  const said = (row: (typeof shared)[number]): string =>
    `${withCommas(row.wins)} of ${withCommas(totals[0])} games is ${truth(row).toFixed(scale === 1 ? 4 : 2)}${scale === 1 ? '' : '%'}, and the line has ${row.share.text}.`;
  const areWhole = shared.every(({ share }) => Number.isInteger(share.value));
  const cut = shared.find(
    (row) =>
      row.share.value !== truth(row) &&
      (row.share.decimals > 0 || row.share.value !== Math.round(truth(row))),
  );
  if (
    areWhole &&
    cut &&
    shared.every((row) => [0, Math.floor(truth(row))].includes(row.share.value))
  ) {
    return [
      findingAt(
        lines,
        cut.line,
        'percent',
        said(cut),
        mistakeText('the percentages are whole numbers, as from dividing integers'),
      ),
    ];
  }
  if (areWhole && shared.some((row) => row.share.value !== truth(row)))
    notes.push('The percentages have no decimals.');
  const wrong = shared.find((row) => !totals.some((games) => shows(row.share, truth(row, games))));
  return wrong ? [findingAt(lines, wrong.line, 'percent', said(wrong))] : [];
}

/** Adds to `notes` what is no fault. */
export function tableFindings(
  page: Page,
  table: WinsTable,
  games: number,
  notes: string[],
): Finding[] {
  const sum = total(table.rows.map(({ wins }) => wins));
  const isStated = (count: number): boolean =>
    page.lines
      .slice(-LAST_LINES)
      .some((line) =>
        Object.values(STYLES).some((style) =>
          numbersIn(line, style).some(({ value }) => value === count),
        ),
      );
  // A program that was set to play another round number of games, and says so, is not wrong for that.
  const isOtherSize =
    sum !== games &&
    sum % 10 === 0 &&
    (/^\d0+$/.test(String(sum)) || isStated(sum)) &&
    !isStated(games);
  if (isOtherSize)
    notes.push(`Part 2 has ${withCommas(sum)} games, where ${withCommas(games)} are usual.`);
  const sumText = `The wins add up to ${withCommas(sum)}, and there should be ${withCommas(games)} games, each with one winner.`;
  return [
    ...orderFindings(page, table),
    ...(sum === games || isOtherSize ? [] : [findingAt(page.lines, null, 'sum', sumText)]),
    ...shareFindings(page, table, isOtherSize ? [sum] : [games, sum], notes),
  ];
}
