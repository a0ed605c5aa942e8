// Finds the table of part 2, and checks its order, its sum and its percentages.
import { findingAt, mistakeText, numbersIn, shows, STYLES, total } from '@oddsmith/game/check';
import type { Finding, NumberStyle, Printed } from '@oddsmith/game/check';
import { withCommas } from '@oddsmith/rng/figures';
import { listsIn, type Page } from './ending.js';

interface Row {
  readonly line: number;
  readonly seat: number;
  readonly wins: number;
  readonly share?: Printed;
}

export interface WinsTable {
  readonly rows: readonly Row[];
  /** 100 where shares are percentages, and 1 where they are fractions. */
  readonly scale: number;
}

const LAST_LINES = 300;
/** Without shares beside it, a column that adds up to less may be coins, ids or places. */
const LEAST_GAMES = 100;

function readingsOf(
  { named, names }: Page,
  style: NumberStyle,
  after: number,
  mostCoins: number,
  games: number,
): (WinsTable & { score: number })[] {
  const lines = named.filter(({ line }) => line > after).slice(-LAST_LINES);
  const printed = new Map(lines.map((line) => [line, numbersIn(line.text, style)]));
  const runs = lines.map(
    (_, first) =>
      listsIn(
        lines.slice(first, first + names.length),
        (line) => printed.get(line)?.length ?? 0,
      )[0],
  );
  const lists = runs.filter((list) => list.length === names.length);
  return lists.flatMap((list) => {
    const cells = list.map((line) => printed.get(line) ?? []);
    const places = cells[0].length > 6 ? [] : [...cells[0].keys()];
    const isPercent = (place: number): boolean =>
      list.every(({ text }, i) =>
        /^\s*%/.test(text.slice(cells[i][place].at + cells[i][place].text.length)),
      );
    const counts = places.filter(
      (place) => cells.every((row) => row[place].decimals === 0) && !isPercent(place),
    );
    return counts.flatMap((winsAt) => {
      const sum = total(cells.map((row) => row[winsAt].value));
      const shareColumns = places
        .filter((place) => place !== winsAt)
        .flatMap((shareAt) =>
          [100, 1].map((scale) => {
            const isNear = (row: Printed[]): boolean =>
              [sum, games].some(
                (all) =>
                  Math.abs(row[shareAt].value / scale - row[winsAt].value / all) < 0.011 &&
                  row[winsAt].value / all > 0.011,
              );
            const near = cells.filter(isNear).length;
            const isShare =
              3 * near >= 2 * list.length ||
              (scale === 100 && isPercent(shareAt) && sum >= LEAST_GAMES);
            return {
              shareAt,
              scale,
              score: isShare
                ? 1 +
                  near +
                  Number(isPercent(shareAt)) +
                  (cells.some((row) => row[shareAt].decimals > 0) ? 0.5 : 0)
                : -1,
            };
          }),
        );
      const alone = {
        shareAt: -1,
        scale: 100,
        score:
          sum >= Math.max(LEAST_GAMES, 2 * mostCoins) &&
          sum !== 100 &&
          cells.some((row) => row[winsAt].value > 1.2 * (sum / list.length)) &&
          2 * sum > games
            ? 0
            : -1,
      };
      return [...shareColumns, alone]
        .filter(({ score }) => score >= 0 && (sum > mostCoins || sum === games))
        .map(({ shareAt, scale, score }) => ({
          rows: list.map(({ line, seat }, i) => ({
            line,
            seat,
            wins: cells[i][winsAt].value,
            share: cells[i][shareAt],
          })),
          scale,
          score: score + (sum === games ? 4 : 0) - places.length / 10,
        }));
    });
  });
}

/** The table that comes after line `after`, read in whichever style of numbers makes the most sense. */
export function tableIn(
  page: Page,
  after: number,
  mostCoins: number,
  games: number,
): WinsTable | undefined {
  const readings = Object.values(STYLES).flatMap((style) =>
    readingsOf(page, style, after, mostCoins, games),
  );
  return readings.sort((a, b) => b.score - a.score)[0];
}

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
