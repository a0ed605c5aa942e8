import type { Command, Game } from '../game.js';
import type { Mention } from '../settings/message.js';
import { printable } from '../settings/problem.js';
import { isDefault, settingsIn, textOf, valueOf, type Named } from '../settings/setting.js';
import { splitWords } from '../settings/typed.js';
import { variedNames } from '../vary/run.js';

/** Quotes text for a POSIX shell, if it needs quoting. */
export function shellWord(text: string): string {
  return /^[\w.,/+=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The arguments that give a setting the value written as `text`. */
export function flagWords(setting: Named, text: string | undefined): string[] {
  const { flag, kind, words, separator } = setting;
  if (text === undefined) return [];
  // A value of several positional numbers is written with dashes, as in the formation 4-4-2.
  if (words) return splitWords(text) ?? (words.includes(' ') ? text.split('-') : [text]);
  if (separator) return text.split(separator).flatMap((one) => [`--${flag}`, one]);
  if (kind.placeholder) return [`--${flag}`, text];
  if (kind.parse(text) === setting.default) return [];
  return [setting.default ? `--no-${flag}` : `--${flag}`];
}

export function shellLine(game: Game, verbName: string, words: readonly string[]): string {
  const start = game.command ? [game.command] : ['oddsmith', game.source?.file ?? game.name];
  return [...start, verbName, ...words].map(shellWord).join(' ');
}

/** A shell command that reproduces the command's result. */
export function commandLine({ game, verbName, verb, settings, texts, vary }: Command): string {
  const isNeeded = (setting: Named): boolean => {
    if (setting.words) return true;
    if (variedNames(vary).includes(setting.name)) return false;
    if (setting.field === false) return texts[setting.name] !== undefined;
    return setting.alwaysShown || setting.isSeeding || !isDefault(setting, settings);
  };
  const needed = settingsIn(verb.settings).filter(isNeeded);
  const words = [
    ...needed.filter((one) => one.words),
    ...needed.filter((one) => !one.words),
  ].flatMap((setting) => flagWords(setting, textOf(setting, valueOf(setting, settings))));
  return shellLine(game, verbName, words);
}

/** For a mention whose value is the user's own text, which a shell might split or expand. */
export function quotedForShell(mention: Mention): Mention {
  const { value = '' } = mention;
  return { ...mention, value: printable(shellWord(value)), unquoted: printable(value) };
}
