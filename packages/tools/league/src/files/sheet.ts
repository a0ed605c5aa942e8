// Reads a CSV file of unknown layout, detecting the header row, the separator and the columns.
import {
  advise,
  InputError,
  printable,
  quote,
  refuseAt,
  refuseFile,
  say,
  UNDECODED,
  type Message,
} from '@oddsmith/kit';
import type Papa from 'papaparse';
import type { Notice, TextFile } from './text.js';

const SEPARATORS = [',', ';', '\t'];
/** How much of the start of a file is searched for the header. */
const OPENING = { rows: 50, characters: 200_000 };

export interface Layout<Key extends string> {
  /** The candidate indexes of each column, if `cells` is the header. More than one is ambiguous. */
  placesIn(cells: readonly string[]): ReadonlyMap<Key, readonly number[]>;
  /** Picks the columns to use from those found, or says what is missing. */
  choose(
    found: ReadonlySet<Key>,
    cells: readonly string[],
  ): readonly Key[] | { readonly lacks: Message };
}

export interface Row<Key extends string> {
  /** Such as "line 7". */
  readonly where: string;
  /** The trimmed text of each column that is used. */
  readonly cells: Partial<Record<Key, string>>;
}

export interface Sheet<Key extends string> {
  readonly rows: readonly Row<Key>[];
  readonly headers: Partial<Record<Key, string>>;
  /** Each column's index, counted from the left. */
  readonly places: Partial<Record<Key, number>>;
  /** An error that names a cell's line and column. `reason` follows the cell's text. */
  refusal(row: Row<Key>, key: Key, reason: Message): InputError;
}

interface Header<Key> {
  readonly delimiter: string;
  /** The number of rows up to and including the header. */
  readonly skipped: number;
  readonly cells: readonly string[];
  readonly places: readonly (readonly [Key, number])[];
}

/** The indexes in `names` of the first `wanted` name that occurs there. */
export function placesOfBest(wanted: readonly string[], names: readonly string[]): number[] {
  const best = wanted.find((name) => names.includes(name));
  return [...names.keys()].filter((place) => names[place] === best);
}

function refuseTwo(file: string, line: number, [one, other]: readonly string[]): InputError {
  const columns =
    one === other ? quote(one) : `that mean the same, ${quote(one)} and ${quote(other)},`;
  return refuseFile(file, `has two columns ${columns} on line ${line}; keep one`);
}

function findHeader<Key extends string>(
  parse: typeof Papa.parse,
  file: string,
  text: string,
  layout: Layout<Key>,
): Header<Key> {
  let nearest = { found: -1, line: 1, missing: '' as Message };
  for (const delimiter of SEPARATORS) {
    const { data } = parse<string[]>(text.slice(0, OPENING.characters), {
      delimiter,
      newline: '\n',
      preview: OPENING.rows,
    });
    for (const [row, cells] of data.entries()) {
      const found = [...layout.placesIn(cells)].filter(([, places]) => places.length > 0);
      const chosen = layout.choose(new Set(found.map(([key]) => key)), cells);
      if ('lacks' in chosen) {
        if (found.length > nearest.found)
          nearest = { found: found.length, line: row + 1, missing: chosen.lacks };
        continue;
      }
      const used = found.filter(([key]) => chosen.includes(key));
      const twice = used.find(([, places]) => places.length > 1);
      if (twice)
        throw refuseTwo(
          file,
          row + 1,
          twice[1].map((place) => cells[place]),
        );
      return { delimiter, skipped: row + 1, cells, places: used.map(([key, [at]]) => [key, at]) };
    }
  }
  const where = nearest.found > 0 ? `line ${nearest.line}` : 'it';
  throw refuseFile(file, say`has no header that can be used: ${where} lacks ${nearest.missing}`);
}

function linesIn(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1))
    count++;
  return count;
}

function rowsOf<Key extends string>(
  parse: typeof Papa.parse,
  file: string,
  text: string,
  header: Header<Key>,
): Row<Key>[] {
  const rows: Row<Key>[] = [];
  let [line, start, seen] = [1, 0, 0];
  let widthBefore = header.cells.length;
  parse<string[]>(text, {
    delimiter: header.delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const row = {
        where: `line ${line}`,
        cells: Object.fromEntries(header.places.map(([key, at]) => [key, (data[at] ?? '').trim()])),
      };
      line += linesIn(text, start, meta.cursor);
      start = meta.cursor;
      if (seen++ < header.skipped || Object.values(row.cells).every((cell) => cell === '')) return;
      if (errors.length > 0)
        throw refuseFile(file, `has a stray or unclosed quotation mark on ${row.where}`);
      const isCut = start >= text.length && !text.endsWith('\n') && data.length < widthBefore;
      if (isCut)
        throw refuseFile(file, `seems cut short: ${row.where} has fewer cells than the one before`);
      widthBefore = data.length;
      const isHeaderAgain = header.places.every(([, at]) => data[at] === header.cells[at]);
      if (!isHeaderAgain) rows.push(row as Row<Key>);
    },
  });
  return rows;
}

export const USING_COLUMNS = ': using the columns ';

export async function readSheet<Key extends string>(
  { file, text }: TextFile,
  layout: Layout<Key>,
  notice: Notice,
): Promise<Sheet<Key>> {
  const { parse } = (await import('papaparse')).default;
  const header = findHeader(parse, file, text, layout);
  const rows = rowsOf(parse, file, text, header);
  if (rows.length === 0) throw refuseFile(file, 'has a header and no rows');
  const named = header.places.map(([key, at]): [Key, string] => [key, header.cells[at].trim()]);
  const headers = Object.fromEntries(named) as Sheet<Key>['headers'];
  notice(
    `${quote(file, Infinity)}${USING_COLUMNS}${printable(named.map(([, name]) => name).join(', '))}.`,
  );
  return {
    rows,
    headers,
    places: Object.fromEntries(header.places) as Sheet<Key>['places'],
    refusal({ where, cells }, key, reason) {
      const cell = cells[key] ? quote(cells[key]) : 'an empty cell';
      return refuseAt(
        file,
        `${where}, column ${printable(headers[key] ?? key)}`,
        say`${cell} ${reason}`,
      );
    },
  };
}

/** Reads a name, refusing undecodable characters, which could merge two names or split one. */
export function nameIn<Key extends string>(
  sheet: Sheet<Key>,
  row: Row<Key>,
  key: Key,
): string | undefined {
  const name = row.cells[key];
  if (!name?.includes(UNDECODED)) return name;
  throw sheet.refusal(
    row,
    key,
    say`is not in the encoding that was expected. Save the file as "CSV UTF-8". Or, if every row of all your files has one old encoding, ${advise('give', 'encoding', 'windows-1252')} or whichever it is`,
  );
}
