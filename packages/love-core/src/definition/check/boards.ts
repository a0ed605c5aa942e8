// Finds the printed boards of an output, and the marks on them.
import type { Point } from '../../rules.js';

export type Mark = 'P' | 'R' | 'L';

export interface Board {
  /** The lines of its first and last row. */
  readonly line: number;
  readonly end: number;
  readonly size: number;
  readonly marks: readonly { mark: Mark; point: Point; line: number }[];
  /** Whether its rows count from 0, as typed points do. */
  readonly isFromZero: boolean;
  /** Set if a mark's column could not be told. */
  readonly isUnclear: boolean;
}

interface Row {
  readonly line: number;
  readonly number: number;
  readonly cells: string;
  /** Where the cells begin in the line. */
  readonly at: number;
  /** A prompt may stand before a board's first row, where the typed answer is not shown. */
  readonly isAfterText: boolean;
}

const CELL_SIGNS = /[\sPRL,|.·•_*:;+~#[\]()│┃║-]/i;
const RULE = /^[\s+|=_\u2500-\u257f-]+$/;
const SEPARATOR = /[,;|\]│┃║]/;
const MARK = /[PRL]/gi;

function rowOf(text: string, line: number): Row | undefined {
  let at = text.length;
  while (at > 0 && CELL_SIGNS.test(text[at - 1])) at--;
  const [, before = '', digits] =
    /^(.*?)(\d{1,4})$/.exec(text.slice(Math.max(0, at - 200), at)) ?? [];
  const cells = text.slice(at);
  const isAfterText = /[^\s|[(│]/.test(before);
  if (
    digits === undefined ||
    (isAfterText && !/[,|│]|[.·_].*[.·_]|[PRL]/i.test(cells)) ||
    (isAfterText && /^[\d\s|]+$/.test(before))
  )
    return undefined;
  return { line, number: Number(digits), cells, at, isAfterText };
}

/** Where the columns' numbers stand, if a line next to the rows has them all. */
function axisOf(lines: readonly string[], rows: readonly Row[]): number[] | undefined {
  const [first, last] = [rows[0].line, rows[rows.length - 1].line];
  const near = [first - 1, first - 2, last + 1, last + 2].map((line) => lines[line - 1] ?? '');
  const places = near.map((text) =>
    [...text.matchAll(/\d+/g)].map((match) => match.index + (match[0].length - 1) / 2),
  );
  return places.find((all) => all.length === rows.length);
}

/** The column of the mark at `place` in a row's cells. */
function columnOf(
  { cells, at }: Row,
  place: number,
  size: number,
  axis?: number[],
): number | undefined {
  if (size === 1) return 0;
  const start = /^[:)\]]?/.exec(cells)?.[0].length ?? 0;
  const pieces = cells.slice(start).split(SEPARATOR);
  if (
    pieces.length >= size &&
    pieces.length <= size + 3 &&
    (size > 3 || /\S/.test(cells.replace(/^\W?\s*[|│]|[|│]\s*$/g, '').replace(/[^,;|\]│┃║]/g, '')))
  ) {
    // A border on the left makes a first piece that is no cell: it is blank, and narrower than one.
    const isBlank = pieces[0].trim() === '';
    const hasBorder =
      isBlank &&
      (pieces.length > size + 1 ||
        (pieces.length > size &&
          (pieces[0].length < pieces[1].length ||
            pieces[size].trim() !== '' ||
            /^\s*[|│┃║].*[,;]/.test(cells.slice(start)))));
    const column = cells.slice(start, place).split(SEPARATOR).length - 1 - Number(hasBorder);
    if (column < size) return column;
  }
  const signs = [...cells.matchAll(/[PRL.·•_*+~#-]/gi)];
  if (signs.length === size) return signs.findIndex(({ index }) => index === place);
  const words = [...cells.slice(start).matchAll(/[^\s|│]+/g)];
  if (words.length === size) return words.findLastIndex(({ index }) => index + start <= place);
  const distances = axis?.map((middle) => Math.abs(middle - at - place));
  if (!distances) return undefined;
  const least = Math.min(...distances);
  return distances.indexOf(least) === distances.lastIndexOf(least)
    ? distances.indexOf(least)
    : undefined;
}

function boardOf(lines: readonly string[], rows: readonly Row[]): Board | undefined {
  const size = rows.length;
  const least = Math.min(rows[0].number, rows[size - 1].number);
  const looksDrawn = size > 1 || (least === 0 && /[|│[]|[PRL]/i.test(rows[0].cells));
  if (least > 1 || !looksDrawn) return undefined;
  const axis = axisOf(lines, rows);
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
    isUnclear: marks.some(({ point }) => point[0] < 0),
  };
}

export function boardsIn(lines: readonly string[]): Board[] {
  const boards: Board[] = [];
  let rows: Row[] = [];
  const finish = (): void => {
    // A number that was typed just before the board looks like a row with nothing in it.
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
    // Rows may count down. A typed 1 before row 0 only looks as if they did.
    if (!goesOn && step === 1 && rows.length === 2 && rows[0].cells.trim() === '') rows.shift();
    else if (!goesOn) finish();
    if (row) rows.push(row);
  });
  finish();
  return boards;
}
