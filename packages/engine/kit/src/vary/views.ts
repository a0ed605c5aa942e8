// The runs of `--vary` side by side, as text, JSON and CSV.
import type { Result, Vary } from '../game.js';
import type { ResultTable } from '../output/csv.js';
import { columns } from '../output/layout.js';
import { printable } from '../settings/problem.js';
import { type Varied, variedValue, variedNames } from './run.js';
import { variedFigures, oneFigure, type OneFigure } from './figure.js';

/** Merges lists without duplicates. A new name goes before the name that follows it in its list. */
function joinedInOrder(lists: readonly string[][]): string[] {
  const joined: string[] = [];
  for (const list of lists) {
    if (list.length === joined.length && list.every((name, i) => name === joined[i])) continue;
    let place = joined.length;
    for (const name of list.toReversed()) {
      if (joined.includes(name)) place = joined.indexOf(name);
      else joined.splice(place, 0, name);
    }
  }
  return joined;
}

function allFiguresLines(name: string, runs: Varied['runs']): string[] {
  const figures = variedFigures(name, { runs });
  const names = joinedInOrder(figures.map((ofRun) => ofRun.map((figure) => figure.name)));
  const texts = figures.map((ofRun) => new Map(ofRun.map((figure) => [figure.name, figure.text])));
  const rows = [
    [name, ...names],
    ...runs.map((run, i) => [
      variedValue(name, run).text,
      ...names.map((wanted) => texts[i].get(wanted) ?? '-'),
    ]),
  ];
  // A table that would be too wide for a terminal is transposed.
  const isWide = names.length > Math.max(8, runs.length);
  return columns(isWide ? rows[0].map((_, i) => rows.map((row) => row[i])) : rows);
}

/** The first run of each row, and of each column. */
function axesOf({ runs, across }: Vary): Pick<Result, 'command'>[][] {
  const width = across?.count ?? 1;
  const all = runs.map((command) => ({ command }));
  return [all.filter((_, i) => i % width === 0), all.slice(0, width)];
}

function oneFigureLines(vary: Vary, varied: Varied): string[] {
  const { name, across } = vary;
  const { title, cells, doubt } = oneFigure(vary, varied);
  const [rows, heads] = axesOf(vary);
  const header = across
    ? [`${name} \\ ${across.name}`, ...heads.map((run) => variedValue(across.name, run).text)]
    : [name, title];
  const table = rows.map((run, row) => [
    variedValue(name, run).text,
    ...heads.map((_, column) => cells[row * heads.length + column]?.text ?? ''),
  ]);
  return [
    ...(across ? [printable(`Figure: ${title}`)] : []),
    ...columns([header, ...table]),
    ...(doubt ? ['', doubt] : []),
  ];
}

export function variedText(vary: Vary, varied: Varied): string[] {
  const { runs, stopped } = varied;
  const isOneFigure = vary.across !== undefined || vary.figure !== undefined;
  const table = isOneFigure ? oneFigureLines(vary, varied) : allFiguresLines(vary.name, runs);
  return ['', ...table, ...(stopped ? ['', stopped] : [])];
}

/** The fields `vary` and `across`, with the values of the runs that have a result. */
export function variedFields(vary: Vary, { runs }: Varied): object {
  const [rows, heads] = axesOf(vary);
  const axis = (name: string, all: typeof rows): object => ({
    name,
    values: all.map((run) => variedValue(name, run).value),
  });
  return {
    vary: axis(vary.name, rows.slice(0, Math.ceil(runs.length / heads.length))),
    ...(vary.across && { across: axis(vary.across.name, heads) }),
  };
}

/** A one-cell table with the figure of the given run. */
export function figureTable({ title, cells }: OneFigure, run: number): ResultTable {
  return { columns: [title], rows: [[cells[run].value ?? cells[run].text]] };
}

/** Stacks the runs' tables (or just their `--figure`), with the varied values starting each row. */
export function variedTable(
  vary: Vary,
  varied: Varied,
  tableOf: (run: Result, own?: ResultTable) => ResultTable,
): ResultTable {
  const { runs } = varied;
  const names = variedNames(vary);
  const figure = vary.figure === undefined ? undefined : oneFigure(vary, varied);
  const tables = runs.map((run, i) => tableOf(run, figure && figureTable(figure, i)));
  const headers = [...new Set(tables.flatMap((table) => table.columns))];
  const rows = tables.flatMap((table, i) => {
    const first = names
      .map((name) => variedValue(name, runs[i]))
      .map(({ value, text }) => (typeof value === 'number' ? value : text));
    const places = headers.map((header) => table.columns.indexOf(header));
    return table.rows.map((row) => [...first, ...places.map((place) => row[place] ?? '')]);
  });
  return { columns: [...names, ...headers], rows };
}
