// Reads a CSV file as people have them: it finds the header, the separator and the columns.
import { decode, InputError, printable, quote, refuseFile, type Work } from '@oddsmith/kit';
import type Papa from 'papaparse';

const LARGEST_FILE = 100_000_000;
const SEPARATORS = [',', ';', '\t'];
/** The header is looked for this far down. */
const OPENING = { rows: 50, characters: 200_000 };

export type Reader = Pick<Work, 'files' | 'notice'>;

export interface Layout<Key extends string> {
  /** The headers that each column may have, the best first, as `plain` writes them. */
  readonly columns: Readonly<Record<Key, readonly string[]>>;
  /** Of the columns found, those to use. Or else, as text, what is missing. */
  choose(found: ReadonlySet<Key>): readonly Key[] | string;
}

export interface Row<Key extends string> {
  readonly line: number;
  /** Trimmed. A column that is not used has none. */
  readonly cells: Partial<Record<Key, string>>;
}

export interface Sheet<Key extends string> {
  readonly rows: readonly Row<Key>[];
  readonly headers: Partial<Record<Key, string>>;
  /** An error that names a cell's line and column. `reason` follows the cell's text. */
  refusal(row: Row<Key>, key: Key, reason: string): InputError;
}

interface Header<Key> {
  readonly delimiter: string;
  /** Rows above it, and itself. */
  readonly skipped: number;
  readonly cells: readonly string[];
  readonly places: readonly (readonly [Key, number])[];
}

/** Letters and digits alone, in lower case and without accents. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function findHeader<Key extends string>(
  parse: typeof Papa.parse,
  file: string,
  text: string,
  layout: Layout<Key>,
): Header<Key> {
  let nearest = { found: -1, line: 1, missing: '' };
  for (const delimiter of SEPARATORS) {
    const { data } = parse<string[]>(text.slice(0, OPENING.characters), {
      delimiter,
      newline: '\n',
      preview: OPENING.rows,
    });
    for (const [row, cells] of data.entries()) {
      const names = cells.map(plain);
      const places = (Object.keys(layout.columns) as Key[]).flatMap((key): [Key, number][] => {
        const name = layout.columns[key].find((one) => names.includes(one));
        return name === undefined ? [] : [[key, names.indexOf(name)]];
      });
      const chosen = layout.choose(new Set(places.map(([key]) => key)));
      if (typeof chosen === 'string') {
        if (places.length > nearest.found)
          nearest = { found: places.length, line: row + 1, missing: chosen };
        continue;
      }
      const used = places.filter(([key]) => chosen.includes(key));
      const twice = used.find(([, at]) => names.lastIndexOf(names[at]) !== at);
      if (twice)
        throw refuseFile(
          file,
          `has two columns ${quote(cells[twice[1]])} on line ${row + 1}; keep one`,
        );
      return { delimiter, skipped: row + 1, cells, places: used };
    }
  }
  const where = nearest.found > 0 ? `line ${nearest.line}` : 'it';
  throw refuseFile(file, `has no header that can be used: ${where} lacks ${nearest.missing}`);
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
        line,
        cells: Object.fromEntries(header.places.map(([key, at]) => [key, (data[at] ?? '').trim()])),
      };
      line += linesIn(text, start, meta.cursor);
      start = meta.cursor;
      if (seen++ < header.skipped || Object.values(row.cells).every((cell) => cell === '')) return;
      if (errors.length > 0)
        throw refuseFile(file, `has a stray or unclosed quotation mark on line ${row.line}`);
      const isCut = start >= text.length && !text.endsWith('\n') && data.length < widthBefore;
      if (isCut)
        throw refuseFile(
          file,
          `seems cut short: line ${row.line} has fewer cells than the one before`,
        );
      widthBefore = data.length;
      const isHeaderAgain = header.places.every(([, at]) => data[at] === header.cells[at]);
      if (!isHeaderAgain) rows.push(row as Row<Key>);
    },
  });
  return rows;
}

export async function readSheet<Key extends string>(
  file: string,
  layout: Layout<Key>,
  { files, notice }: Reader,
): Promise<Sheet<Key>> {
  const { bytes } = await files.read(file, LARGEST_FILE);
  const text = (await decode(bytes)).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw refuseFile(file, 'is empty');
  if (text.includes('\0'))
    throw refuseFile(file, 'is not a text file; from a spreadsheet, save it as CSV');
  const { parse } = (await import('papaparse')).default;
  const header = findHeader(parse, file, text, layout);
  const rows = rowsOf(parse, file, text, header);
  if (rows.length === 0) throw refuseFile(file, 'has a header and no rows');
  const named = header.places.map(([key, at]): [Key, string] => [key, header.cells[at].trim()]);
  const headers = Object.fromEntries(named) as Sheet<Key>['headers'];
  notice(
    `${quote(file, Infinity)}: using the columns ${printable(named.map(([, name]) => name).join(', '))}.`,
  );
  return {
    rows,
    headers,
    refusal({ line, cells }, key, reason) {
      const cell = cells[key] ? quote(cells[key]) : 'an empty cell';
      return new InputError(
        `${quote(file, Infinity)}, line ${line}, column ${printable(headers[key] ?? key)}: ${cell} ${reason}.`,
      );
    },
  };
}
