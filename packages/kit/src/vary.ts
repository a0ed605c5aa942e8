// `--vary NAME=VALUES`: one run for each value of a setting, side by side.
import type { Command, Figure, Result } from './game.js';
import type { Host } from './host.js';
import type { ResultTable } from './output/csv.js';
import { columns } from './output/layout.js';
import { anyText, decimalOf } from './settings/kinds.js';
import { say, mention, type Message, messageText } from './settings/message.js';
import { InputError, listed, quote, refuseSetting, type Problem } from './settings/problem.js';
import { kebabCase, mentionOf, settingsIn, textOf, valueOf } from './settings/setting.js';
import type { Named, Setting } from './settings/setting.js';
import type { Texts } from './settings/typed.js';

export const MOST_VALUES = 200;

export interface Varied {
  readonly runs: readonly Result[];
  /** If it was stopped, a sentence that says how far it got. */
  readonly stopped?: string;
}

export const VARY: Setting<string | undefined> = {
  kind: {
    ...anyText('NAME=VALUES, such as size=2..8', 'NAME=VALUES'),
    parse: (text) => (/^\s*[\w-]+\s*=\s*\S/.test(text) ? text : undefined),
  },
  about:
    'one run for each value of a setting, such as size=2..8, goal=20..100:10 or "coins=4,4 5,4"',
  field: false,
  terminalOnly: true,
};

function refusal(rest: Message): InputError {
  return refuseSetting('vary', say`${mention('vary')} ${rest}`);
}

/** A number as whole digits times a power of ten. */
function asDecimal(value: number): { digits: bigint; exponent: number } {
  const [mantissa, power] = value.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}

/** The values of `first..last` or `first..last:step`, after `name=` if it has that. Any other word is one value. */
export function expand(word: string): string[] {
  const range = /^(.+=)?(.+?)\.\.(.+?)(?::(.+))?$/.exec(word);
  if (!range) return [word];
  const prefix = range[1] ?? '';
  const [first, last, step] = [range[2], range[3], range[4] ?? '1'].map(decimalOf);
  if (!(first <= last && step > 0 && [first, last, step].every(Number.isFinite))) {
    throw refusal(`needs a range that rises, such as 20..100:10, not ${quote(word)}.`);
  }
  // Steps such as 0.1 are not exact as doubles, so the range is counted in its smallest decimal.
  const decimals = [first, last, step].map(asDecimal);
  const unit = Math.min(...decimals.map(({ exponent }) => exponent));
  const [from, to, by] = decimals.map(
    ({ digits, exponent }) => digits * 10n ** BigInt(exponent - unit),
  );
  const count = Math.min(MOST_VALUES + 1, Number((to - from) / by) + 1);
  return Array.from(
    { length: count },
    (_, i) => `${prefix}${Number(`${from + BigInt(i) * by}e${unit}`)}`,
  );
}

function variedSetting({ verb, texts }: Command, typed: string): Named {
  const allowed = settingsIn(verb.settings).filter(
    ({ field, name, hidden }) => (field !== false && !hidden) || name === 'trials',
  );
  const setting = allowed.find(({ name, key }) =>
    [name, kebabCase(key)].includes(kebabCase(typed)),
  );
  if (!setting) {
    const names = allowed.map(({ name }) => name);
    throw refusal(`can vary ${listed(names, 'or')}, not ${quote(typed)}.`);
  }
  if (texts[setting.name] !== undefined && !setting.words) {
    throw refusal(say`sets ${setting.name} itself, so leave out ${mentionOf(setting)}.`);
  }
  return setting;
}

/** `read` reads the command for one value of the setting that it is told the name of. */
export function readVary(command: Command, read: (texts: Texts, name: string) => Command): Command {
  const { texts, settings } = command;
  const [, typedName, list] = /^\s*(?:--)?([\w-]+)\s*=(.*)$/s.exec(texts.vary ?? '') ?? [];
  const { name, kind } = variedSetting(command, typedName);
  if (texts.shard !== undefined)
    throw refusal(say`cannot go with ${mention('shard')}: shard each value by itself.`);
  const words = (kind.valuesIn?.(list) ?? list.split(kind.isList ? /\s+/ : /[\s,;]+/)).filter(
    Boolean,
  );
  const values = words.flatMap(expand);
  if (values.length === 0 || values.length > MOST_VALUES) {
    throw refusal(`takes from 1 to ${MOST_VALUES} values, not ${quote(list)}.`);
  }
  // Every run has the same seed, also where it was chosen at random.
  const { seed } = settings as { seed?: string };
  const blameVary = (problem: Problem): Problem => {
    if (problem.setting !== name) return problem;
    // The problem opens with the setting's flag, which was not typed.
    const text = [{ setting: name, inTerminal: name }, ...problem.text.slice(1)];
    return { ...problem, subject: [mention('vary')], text };
  };
  try {
    const runs = values.map((value) =>
      read({ ...texts, seed, vary: undefined, [name]: value }, name),
    );
    return { ...command, vary: { name, runs } };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems.map(blameVary)) : error;
  }
}

/** Tells each notice once. One that only some runs gave opens with their values. */
function tellNotices(
  name: string,
  runs: readonly Result[],
  notices: readonly Message[][],
  host: Host,
): void {
  const byText = new Map(notices.flat().map((notice) => [messageText(notice), notice]));
  for (const [text, notice] of byText) {
    const giving = runs.filter((_, i) => notices[i].some((one) => messageText(one) === text));
    const values = giving.map((run) => variedValue(name, run).text);
    host.notice(
      giving.length === runs.length
        ? notice
        : say`With ${name} ${listed(values, 'and')}: ${notice}`,
    );
  }
}

/** Stopped, it returns the runs that have a result. */
export async function runVaried(
  command: Command,
  { name, runs: commands }: NonNullable<Command['vary']>,
  host: Host,
  run: (command: Command, host: Host) => Promise<Result>,
): Promise<Result<Varied>> {
  const runs: Result[] = [];
  const notices: Message[][] = [];
  for (const one of commands) {
    const own: Message[] = [];
    const progress = (done: number): void => host.progress((runs.length + done) / commands.length);
    try {
      runs.push(await run(one, { ...host, progress, notice: (message) => own.push(message) }));
      notices.push(own);
    } catch (error) {
      if (!host.signal.aborted || runs.length === 0) throw error;
    }
    if (host.signal.aborted) break;
  }
  tellNotices(name, runs, notices, host);
  if (!host.signal.aborted) return { command, data: { runs } };
  const stopped = `Stopped: this has ${runs.length} of the ${commands.length} values of ${name}.`;
  host.notice(stopped);
  return { command, data: { runs, stopped } };
}

/** The value of the varied setting in one run, as it is and as text. */
export function variedValue(name: string, { command }: Result): { value: unknown; text: string } {
  const [setting] = settingsIn(command.verb.settings).filter((one) => one.name === name);
  const value = valueOf(setting, command.settings);
  return { value, text: textOf(setting, value) ?? '' };
}

/** Every name once. One that a later list brings goes before the name that follows it there. */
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

/** The figures of each run. */
export function variedFigures(name: string, varied: Varied): Figure[][] {
  const runs = varied.runs.map(({ command }) => command.settings);
  const results = varied.runs.map(({ data }) => data);
  return varied.runs.map(
    ({ command: { verb, settings }, data }) =>
      verb.figures?.(data, { name, settings, runs, results }) ?? [],
  );
}

export function variedText(name: string, { runs, stopped }: Varied): string[] {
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
  // A table that would be too wide for a terminal is turned on its side.
  const isWide = names.length > Math.max(8, runs.length);
  const table = columns(isWide ? rows[0].map((_, i) => rows.map((row) => row[i])) : rows);
  return ['', ...table, ...(stopped ? ['', stopped] : [])];
}

/** The runs' tables, one under another, with the value in front of each row. */
export function variedTable(
  name: string,
  { runs }: Varied,
  tableOf: (run: Result) => ResultTable,
): ResultTable {
  const tables = runs.map(tableOf);
  const headers = [...new Set(tables.flatMap((table) => table.columns))];
  const rows = tables.flatMap((table, i) => {
    const { value, text } = variedValue(name, runs[i]);
    const first = typeof value === 'number' ? value : text;
    const places = headers.map((header) => table.columns.indexOf(header));
    return table.rows.map((row) => [first, ...places.map((place) => row[place] ?? '')]);
  });
  return { columns: [name, ...headers], rows };
}
