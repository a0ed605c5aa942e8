// `--vary NAME=VALUES`: one run per value of a setting or, if given twice, per pair of values.
import type { Command } from '../game.js';
import { anyText, decimalOf } from '../settings/kinds.js';
import { say, mention, type Message } from '../settings/message.js';
import { InputError, listed, quote, refuseSetting, type Problem } from '../settings/problem.js';
import { kebabCase, mentionOf, settingsIn } from '../settings/setting.js';
import type { Named, Setting } from '../settings/setting.js';
import type { Texts } from '../settings/typed.js';

export const MOST_VALUES = 200;
const MOST_CELLS = 400;
/** Separates repeated `--vary` flags. No command-line argument can contain NUL. */
export const BETWEEN_SETTINGS = '\0';

const FORM = 'NAME=VALUES, such as size=2..8';

export const VARY: Setting<string | undefined> = {
  kind: anyText(FORM, 'NAME=VALUES'),
  about:
    'one run for each value of a setting, such as size=2..8, goal=20..100:10 or "coins=4,4 5,4"; give it twice for a grid',
  repeats: true,
  separator: BETWEEN_SETTINGS,
  validate(text, { refuse }) {
    const odd = text?.split(BETWEEN_SETTINGS).find((one) => !/^\s*[\w-]+\s*=\s*\S/.test(one));
    return odd === undefined ? text : refuse(`must be ${FORM}, not ${quote(odd)}.`);
  },
  field: false,
  terminalOnly: true,
};

const FIGURE: Setting<string | undefined, { shard?: unknown }> = {
  kind: anyText("an outcome's name, mean, '>=N' or the name of a mean", 'F'),
  about:
    "show only this figure: an outcome's name, mean, '>=10' for at least 10, or the name of a mean",
  field: false,
  terminalOnly: true,
  validate(figure, { settings, refuse }) {
    if (figure !== undefined && settings.shard !== undefined)
      refuse(say`cannot go with ${mention('shard')}, because a saved part must hold every figure.`);
    return figure;
  },
};

/** What `--figure` asks for, unless the game has a setting of its own by that name. */
export function figureOf({ verb, settings }: Command): string | undefined {
  const isOurs = (verb.settings as { figure?: unknown }).figure === FIGURE;
  return isOurs ? (settings as { figure?: string }).figure : undefined;
}

/** A game's own setting called `figure` takes precedence over the `--figure` flag. */
export function varySettings(own: object): { vary: typeof VARY; figure?: typeof FIGURE } {
  const isTaken = settingsIn(own).some(({ flag }) => flag === 'figure');
  return { vary: VARY, ...(!isTaken && { figure: FIGURE }) };
}

function refusal(rest: Message): InputError {
  return refuseSetting('vary', say`${mention('vary')} ${rest}`);
}

/** Splits a number into an integer and a power of ten. */
function asDecimal(value: number): { digits: bigint; exponent: number } {
  const [mantissa, power] = value.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}

/** Expands `first..last[:step]`, keeping any `name=` prefix. Any other word is a single value. */
export function expand(word: string): string[] {
  const range = /^(.+=)?(.+?)\.\.(.+?)(?::(.+))?$/.exec(word);
  if (!range) return [word];
  const prefix = range[1] ?? '';
  const [first, last, step] = [range[2], range[3], range[4] ?? '1'].map(decimalOf);
  if (!(first <= last && step > 0 && [first, last, step].every(Number.isFinite))) {
    throw refusal(`needs an increasing range, such as 20..100:10, not ${quote(word)}.`);
  }
  // Steps such as 0.1 are inexact as doubles, so count in whole units of the last decimal place.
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

function valuesOf(command: Command, typed: string): { name: string; values: string[] } {
  const [, typedName, list] = /^\s*(?:--)?([\w-]+)\s*=(.*)$/s.exec(typed) ?? [];
  const { name, kind } = variedSetting(command, typedName);
  const words = kind.valuesIn?.(list) ?? list.split(kind.isList ? /\s+/ : /[\s,;]+/);
  const values = words.filter(Boolean).flatMap(expand);
  if (values.length === 0 || values.length > MOST_VALUES) {
    throw refusal(`takes from 1 to ${MOST_VALUES} values, not ${quote(list)}.`);
  }
  return { name, values };
}

/** The values of the varied settings in each run, in row-major order. */
function cellsOf([down, across, third]: ReturnType<typeof valuesOf>[]): Texts[] {
  const rows = down.values.map((value) => ({ [down.name]: value }));
  if (!across) return rows;
  if (third) throw refusal('can be given twice at most: for the rows of a grid, and its columns.');
  if (across.name === down.name)
    throw refusal(`names ${down.name} twice; give all its values at once.`);
  const count = rows.length * across.values.length;
  if (count > MOST_CELLS)
    throw refusal(`makes a grid of ${MOST_CELLS} cells at most, not ${count}.`);
  return rows.flatMap((row) => across.values.map((value) => ({ ...row, [across.name]: value })));
}

/** `read` reads the command of one run, and is told the names of the settings that are varied. */
export function readVary(
  command: Command,
  read: (texts: Texts, names: string[]) => Command,
): Command {
  const { texts, settings } = command;
  const varied = (texts.vary ?? '')
    .split(BETWEEN_SETTINGS)
    .map((typed) => valuesOf(command, typed));
  if (texts.shard !== undefined)
    throw refusal(
      say`cannot go with ${mention('shard')}: run a separate sharded simulation for each value.`,
    );
  const cells = cellsOf(varied);
  const names = varied.map(({ name }) => name);
  // Every run has the same seed, even if the seed was chosen at random.
  const { seed } = settings as { seed?: string };
  const figure = figureOf(command);
  const shared = {
    ...texts,
    seed,
    vary: undefined,
    ...(figure !== undefined && { figure: undefined }),
  };
  const blameVary = (problem: Problem): Problem => {
    const name = names.find((one) => one === problem.setting);
    if (name === undefined) return problem;
    // The message starts with the setting's flag, which the user did not type, so use its name.
    const text = [{ setting: name, inTerminal: name }, ...problem.text.slice(1)];
    return { ...problem, subject: [mention('vary')], text };
  };
  try {
    const runs = cells.map((cell) => read({ ...shared, ...cell }, names));
    const across = varied[1] && { name: varied[1].name, count: varied[1].values.length };
    return {
      ...command,
      vary: { name: names[0], across, figure, runs },
    };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems.map(blameVary)) : error;
  }
}
