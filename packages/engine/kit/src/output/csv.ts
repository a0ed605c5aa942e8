import { printable } from '../settings/problem.js';

export type Cell = string | number | boolean;

export interface ResultTable {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** The index at which to insert the seed's columns (default: last). Add new columns after it. */
  readonly seedAt?: number;
}

/** A table of some of the fields of each row. */
export function tableOf<Key extends string>(
  rows: readonly Readonly<Record<NoInfer<Key>, Cell>>[],
  columns: readonly Key[],
): ResultTable {
  return { columns, rows: rows.map((row) => columns.map((column) => row[column])) };
}

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell);
  // Tabs and line ends are safe in a quoted cell. Other control characters could affect a terminal.
  const safe = cell.replace(/(?:(?!\r\n)[^\t\n])+/g, printable);
  // A spreadsheet would run text such as =1+1 as a formula; the apostrophe keeps it text.
  const text = /^(\s*[=+\-@]|[\t\r'])/.test(safe) ? `'${safe}` : safe;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvText({ columns, rows }: ResultTable): string {
  return [columns, ...rows].map((cells) => `${cells.map(csvCell).join(',')}\n`).join('');
}
