// Finds the printed boards of an output, and the marks on them.
import type { Point } from '@oddsmith/love-core/internal';

export type Mark = 'P' | 'R' | 'L';

export interface Board {
  /** The lines of its first and last row. */
  readonly line: number;
  readonly end: number;
  readonly size: number;
  readonly marks: readonly { mark: Mark; point: Point; line: number }[];
  /** Whether its rows count from 0, as typed points do. */
  readonly isFromZero: boolean;
  /** Set if a mark's column could not be determined. */
  readonly isUnclear: boolean;
  /** The nearest text lines above and below the board. `axisLine` numbers the columns. */
  readonly neighbours: readonly number[];
  readonly axisLine?: number;
}

interface Row {
  readonly line: number;
  readonly number: number;
  readonly cells: string;
  /** Where the cells begin in the line. */
  readonly at: number;
  /** A prompt may precede a board's first row on the same line, if typed input is not echoed. */
  readonly isAfterText: boolean;
}

const CELL_SIGNS = /[\sPRL,|.·•_*:;+~#[\]()│┃║-]/i;
const OTHER_EMPTY_CELL = /(?<=[\s|,[])[ox](?=[\s|,\]]|$)|[\u25a0-\u25ff\u2b1b\u2b1c∙]/gi;
const RULE = /^[\s+|=_\u2500-\u257f-]+$/;
const SEPARATOR = /[,;|\]│┃║]/;
const MARK = /[PRL]/gi;

/** Matches what only cells contain: a separator, a mark, or several symbols for empty cells. */
const DRAWN_CELLS = /[,|│]|\[.*\]|[.·_].*[.·_]|[PRL]/i;
const LONGEST_PROMPT = 200;

/** Parses a line from right to left: the cells, then the row number, then any text before it. */
function rowOf(printed: string, line: number): Row | undefined {
  const text = printed.replace(OTHER_EMPTY_CELL, '.');
  let at = text.length;
  while (at > 0 && CELL_SIGNS.test(text[at - 1])) at--;
  const opening = text.slice(Math.max(0, at - LONGEST_PROMPT), at);
  const [, before = '', digits] = /^(.*?)(\d{1,4})$/.exec(opening) ?? [];
  if (digits === undefined) return undefined;
  const cells = text.slice(at);
  const isAfterText = /[^\s|[(│]/.test(before);
  const isColumnNumbers = /^[\d\s|]+$/.test(before);
  if (isAfterText && (isColumnNumbers || !DRAWN_CELLS.test(cells))) return undefined;
  return { line, number: Number(digits), cells, at, isAfterText };
}

/** The character positions of the column numbers, if a line next to the rows has them all. */
function axisOf(lines: readonly string[], rows: readonly Row[]): number[] | undefined {
  const [first, last] = [rows[0].line, rows[rows.length - 1].line];
  const near = [first - 1, first - 2, last + 1, last + 2].map((line) => lines[line - 1] ?? '');
  const places = near.map((text) =>
    [...text.matchAll(/\d+/g)].map((match) => match.index + (match[0].length - 1) / 2),
  );
  return places.find((all) => all.length === rows.length);
}

function neighboursOf(lines: readonly string[], rows: readonly Row[]): number[] {
  const [first, last] = [rows[0].line, rows[rows.length - 1].line];
  const sides = [-1, 1].map((step) =>
    [1, 2, 3].map((away) => (step < 0 ? first : last) + step * away),
  );
  return sides.flatMap((side) =>
    side.filter((line) => /[\p{L}\d]/u.test(lines[line - 1] ?? '')).slice(0, 2),
  );
}

/** The column numbers may follow a prompt on the same line, if typed input is not echoed. */
function isAxis(text: string, least: number, size: number): boolean {
  const numbers = Array.from({ length: size }, (_, column) => least + column);
  return new RegExp(`(^|[^\\d(-])${numbers.join('[^\\p{L}\\d-]*')}[^\\d:?]{0,12}$`, 'u').test(text);
}

/** Whether the first piece of a row is the space before its left border, and not a cell. */
function hasLeftBorder(cells: string, pieces: readonly string[], size: number): boolean {
  if (pieces[0].trim() !== '' || pieces.length === size) return false;
  const hasBothBorders = pieces.length > size + 1;
  const isNarrow = pieces[0].length < pieces[1].length;
  const endsInCell = pieces[size].trim() !== '';
  const isBarBeforeCommas = /^\s*[|│┃║].*[,;]/.test(cells);
  return hasBothBorders || isNarrow || endsInCell || isBarBeforeCommas;
}

function columnBySeparators(cells: string, place: number, size: number): number | undefined {
  const pieces = cells.split(SEPARATOR);
  if (pieces.length < size || pieces.length > size + 3) return undefined;
  // In a small city, the two borders alone make enough pieces.
  const withinBorders = cells.replace(/^\W?\s*[|│]|[|│]\s*$/g, '');
  if (size <= 3 && !SEPARATOR.test(withinBorders)) return undefined;
  const separatorsBefore = cells.slice(0, place).split(SEPARATOR).length - 1;
  const column = separatorsBefore - Number(hasLeftBorder(cells, pieces, size));
  return column < size ? column : undefined;
}

/** Finds the column by counting cells, if every cell matches `pattern`. */
function columnByCounting(
  cells: string,
  place: number,
  size: number,
  pattern: RegExp,
): number | undefined {
  const found = [...cells.matchAll(pattern)];
  return found.length === size ? found.findLastIndex(({ index }) => index <= place) : undefined;
}

/** The column whose number stands nearest to `place` in the line, if only one does. */
function columnByAxis(place: number, axis: readonly number[]): number | undefined {
  const distances = axis.map((middle) => Math.abs(middle - place));
  const least = Math.min(...distances);
  const column = distances.indexOf(least);
  return column === distances.lastIndexOf(least) ? column : undefined;
}

/** The column of the mark at `place` in a row's cells. */
function columnOf(row: Row, place: number, size: number, axis?: number[]): number | undefined {
  if (size === 1) return 0;
  // A colon or a bracket may close the row's number.
  const start = /^[:)\]]/.test(row.cells) ? 1 : 0;
  const cells = row.cells.slice(start);
  return (
    columnBySeparators(cells, place - start, size) ??
    columnByCounting(cells, place - start, size, /[PRL.·•_*+~#-]/gi) ??
    columnByCounting(cells, place - start, size, /[^\s|│]+/g) ??
    (axis && columnByAxis(row.at + place, axis))
  );
}

function boardOf(lines: readonly string[], rows: readonly Row[]): Board | undefined {
  const size = rows.length;
  const least = Math.min(rows[0].number, rows[size - 1].number);
  const looksDrawn = size > 1 || (least === 0 && /[|│[]|[PRL]|\s[.·•_*-]\s*$/i.test(rows[0].cells));
  if (least > 1 || !looksDrawn) return undefined;
  const axis = axisOf(lines, rows);
  const neighbours = neighboursOf(lines, rows);
  const marks = rows.flatMap((row) =>
    [...row.cells.matchAll(MARK)].map(({ 0: mark, index }) => ({
      mark: mark.toUpperCase() as Mark,
      point: [columnOf(row, index, size, axis) ?? -1, row.number - least] as const,
      line: row.line,
    })),
  );
  return {
    line: rows[0].line,
    end: rows[size - 1].line,
    size,
    marks,
    isFromZero: least === 0,
    neighbours,
    axisLine: neighbours.find((line) => isAxis(lines[line - 1], least, size)),
    isUnclear:
      marks.some(({ point }) => point[0] < 0) ||
      (size === 1 && marks.length > 1 && /[PRL]\W+[PRL]/i.test(rows[0].cells)),
  };
}

export function boardsIn(lines: readonly string[]): Board[] {
  const boards: Board[] = [];
  let rows: Row[] = [];
  const finish = (): void => {
    // A number echoed just before the board looks like an empty row, so drop it.
    const isDrawn = rows.some(({ cells }) => /[^\sPRL]/i.test(cells));
    const drawn = rows.filter(({ cells }) => !isDrawn || cells.trim() !== '');
    const board = drawn.length > 0 ? boardOf(lines, drawn) : undefined;
    if (board) boards.push(board);
    rows = [];
  };
  lines.forEach((text, i) => {
    if (RULE.test(text) && text.trim() !== '') return;
    const row = rowOf(text, i + 1);
    const step = row && rows.length > 0 ? row.number - rows[rows.length - 1].number : 0;
    const goesOn =
      Math.abs(step) === 1 &&
      !row?.isAfterText &&
      (rows.length < 2 || step === rows[1].number - rows[0].number);
    // Rows may count down, but an echoed 1 just before row 0 is not the start of such a board.
    if (!goesOn && step === 1 && rows.length === 2 && rows[0].cells.trim() === '') rows.shift();
    else if (!goesOn) finish();
    if (row) rows.push(row);
  });
  finish();
  return boards;
}
