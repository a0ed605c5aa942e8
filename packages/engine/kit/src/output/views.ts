// A result as text, JSON and CSV.
import type { Command, Result } from '../game.js';
import { fieldsOf, resultSettings } from '../settings/fields.js';
import { messageText } from '../settings/message.js';
import { seedSettings } from '../settings/seed.js';
import { printable, quote } from '../settings/problem.js';
import { isDefault, textOf, valueOf, type Named } from '../settings/setting.js';
import { oneFigure, type OneFigure } from '../vary/figure.js';
import { figureOf } from '../vary/read.js';
import { variedNames, type Varied } from '../vary/run.js';
import { figureTable, variedFields, variedTable, variedText } from '../vary/views.js';
import { csvText, type ResultTable } from './csv.js';
import { PLAIN, type Style } from './layout.js';

/** The version of the JSON layout. Saved parts carry it, so it goes up only with a migration. */
export const FORMAT = 1;

/** The settings that have a value, without the one that `--vary` sets. */
function settingsSet({ verb, settings, vary }: Command): (Named & { text: string })[] {
  const all = resultSettings(verb.settings).flatMap((setting) => {
    const text = textOf(setting, valueOf(setting, settings));
    return text === undefined || variedNames(vary).includes(setting.name)
      ? []
      : { ...setting, text };
  });
  // The seed and the generator come before other seeding settings, so their columns never move.
  const isOtherSeeding = ({ isSeeding, key }: Named): number =>
    Number(!!isSeeding && !(key in seedSettings()));
  return all.sort((a, b) => isOtherSeeding(a) - isOtherSeeding(b));
}

/** The first line of every report. It has every setting that is needed to repeat the result. */
export function headingOf(command: Command, data: object = {}): string {
  const results = command.vary ? ((data as Varied).runs?.map((run) => run.data) ?? [{}]) : [data];
  const isMoot = (setting: Named): boolean =>
    results.every((one) => setting.isMoot?.(one, command.settings));
  const isShown = (setting: Named): boolean =>
    !isDefault(setting, command.settings) || (Boolean(setting.alwaysShown) && !isMoot(setting));
  const phraseOf = (setting: Named & { text: string }): string => {
    const { name, text, kind, phrase } = setting;
    const value = valueOf(setting, command.settings) ?? text;
    if (phrase) return printable(phrase(value));
    if (!kind.placeholder) return value ? name : `no ${name}`;
    const isPlain = (kind.isList ? /^[\w.,=-]+$/ : /^[\w./-]+$/).test(text);
    return `${name} ${isPlain ? text : quote(text, Infinity)}`;
  };
  const all = settingsSet(command);
  const drawn = all.filter((setting) => setting.isSeeding && !isMoot(setting));
  const others = all.filter((setting) => !setting.isSeeding && isShown(setting));
  const ofResults = results.map((one) => command.verb.phrases?.(one).map(messageText) ?? []);
  const shared = ofResults[0]?.filter((phrase) => ofResults.every((one) => one.includes(phrase)));
  const phrases = new Set([...others.map(phraseOf), ...(shared ?? []).map(printable)]);
  return [
    printable(command.game.title),
    phrases.size > 0 ? `: ${[...phrases].join(', ')}` : '',
    drawn.length > 0 ? ` (${drawn.map(phraseOf).join(', ')})` : '',
  ].join('');
}

/** The figure that `--figure` picks from a single result. */
function loneFigure(result: Result): OneFigure | undefined {
  const figure = figureOf(result.command);
  return figure === undefined ? undefined : oneFigure({ figure }, { runs: [result] });
}

function linesOf(result: Result, style: Style): string[] | undefined {
  const { verb, settings, vary } = result.command;
  if (vary) return variedText(vary, result.data as Varied);
  const figure = loneFigure(result);
  if (!figure) return verb.text?.(result.data, settings, style);
  const {
    title,
    cells: [{ text }],
    doubt,
  } = figure;
  return [
    '',
    printable(`${title}: ${text === '-' ? 'impossible' : text}`),
    ...(doubt ? [doubt] : []),
  ];
}

export function toText({ command, data }: Result, style: Style = PLAIN): string {
  const body = linesOf({ command, data }, style);
  return `${[headingOf(command, data), ...(body ?? [])].join('\n')}\n`;
}

export function documentOf({ command, data }: Result): Record<string, unknown> {
  const { game, verbName, verb, settings, vary } = command;
  const head = { format: FORMAT, game: game.name, verb: verbName };
  if (!vary) {
    const own = fieldsOf(game.ownSettings ?? {}, settings);
    const figure = loneFigure({ command, data });
    return {
      ...head,
      ...(figure && { figure: { name: figure.title, value: figure.cells[0].value ?? null } }),
      ...fieldsOf(verb.settings, settings),
      ...(verb.fields?.(data) ?? data),
      ...own,
    };
  }
  const { runs, stopped } = data as Varied;

  return {
    ...head,
    ...variedFields(vary, { runs }),
    runs: runs.map(documentOf),
    ...(stopped && { complete: false }),
  };
}

export function toJson(result: Result): string {
  // Lists of numbers go on one line. The pattern cannot match in a string, where \n is escaped.
  const joinLines = (list: string): string => list.replace(/\s+/g, '').replaceAll(',', ', ');
  const json = JSON.stringify(documentOf(result), null, 2).replace(/\[\n[\s\d,]+\]/g, joinLines);
  // JSON.stringify escapes only control characters below U+0020, but terminals act on others too.
  return `${json.replace(/[^\0-~]+/g, printable)}\n`;
}

/** The command's main table. If the command uses a seed, every row has the seed and generator. */
export function mainTable(result: Result): ResultTable {
  const { vary } = result.command;
  if (vary) return variedTable(vary, result.data as Varied, withSeed);
  const figure = loneFigure(result);
  return withSeed(result, figure && figureTable(figure, 0));
}

function withSeed(
  { command, data }: Result,
  table: ResultTable = command.verb.table(data, command.settings),
): ResultTable {
  const { columns, rows, seedAt = columns.length } = table;
  const drawn = settingsSet(command).filter((setting) => setting.isSeeding);
  return {
    columns: columns.toSpliced(seedAt, 0, ...drawn.map(({ key }) => key)),
    rows: rows.map((row) => row.toSpliced(seedAt, 0, ...drawn.map(({ text }) => text))),
  };
}

export function toCsv(result: Result): string {
  return csvText(mainTable(result));
}
