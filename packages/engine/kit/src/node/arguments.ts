// Builds commander's commands from actions. Values stay as text until `readSettings` parses them.
import type { StartWorker } from '@oddsmith/montecarlo';
import { Command, Option } from 'commander';
import type { Game } from '../game.js';
import { helpOf, usageOf } from '../settings/help.js';
import { InputError, printable, quote } from '../settings/problem.js';
import { settingsIn, type Named } from '../settings/setting.js';
import { joinWords } from '../settings/typed.js';
import { actionsOf, type Action } from './action.js';
import { out } from './streams.js';

/** Put before an argument such as `-x`, so that commander does not take it for a flag. */
const NOT_A_FLAG = '\0';

const unmarked = (word: string): string => word.replace(NOT_A_FLAG, '');

/** The words that lead to a command, such as `oddsmith love`. */
function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}

export function exampleText(
  path: string,
  {
    example,
    exampleInput,
    exampleSetup,
  }: Pick<Action, 'example' | 'exampleInput' | 'exampleSetup'>,
): string {
  const line = `${path} ${example}`.trim();
  const before = [exampleSetup && `${exampleSetup} && `, exampleInput && `${exampleInput} | `];
  return `\nExample:\n  ${before.join('')}${line}`;
}

function listText(heading: string, settings: readonly Named[]): string {
  const width = Math.max(...settings.map((setting) => usageOf(setting).length));
  const lines = settings.map(
    (setting) => `  ${usageOf(setting).padEnd(width)}  ${helpOf(setting)}`,
  );
  return lines.length > 0 ? ['', '', `${heading}:`, ...lines].join('\n') : '';
}

/** Escapes control characters, since help can include a file name or text from a user's game. */
function writeHelp(text: string): void {
  out(text.split('\n').map(printable).join('\n'));
}

/** A program without commands. It throws where commander would end the process. */
export function newProgram(name: string, version: string): Command {
  return new Command(name)
    .exitOverride()
    .configureOutput({ writeOut: writeHelp, writeErr: () => {} })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .version(version);
}

/** Assigns the positional arguments to the settings that take them. */
function wordTexts(path: string, settings: readonly Named[], given: string[]): [string, string][] {
  const left = [...given];
  const texts = settings.flatMap(({ name, words = '' }): [string, string][] => {
    const count = words.endsWith('...') ? Infinity : words.split(' ').length;
    const taken = left.splice(0, count);
    const mayBeLeftOut = count === 1 || count === Infinity || words.startsWith('[');
    if (taken.length === 0 && mayBeLeftOut) return [];
    return [[name, count === 1 ? taken[0] : joinWords(taken)]];
  });
  if (left.length === 0) return texts;
  const takes = settings.map(usageOf).join(' ') || 'flags only (put a list with spaces in quotes)';
  throw new InputError(`${quote(left[0])} is one argument too many: ${path} takes ${takes}.`);
}

export function addAction(parent: Command, name: string, action: Action): void {
  setAction(parent.command(name), action);
}

/** Gives `command` the action's arguments, flags and help. */
export function setAction(command: Command, action: Action): void {
  const path = pathOf(command);
  const settings = settingsIn(action.settings);
  const plain = settings.filter((setting) => setting.words);
  command
    .summary(action.about)
    .description(action.about + listText('Arguments', plain))
    .usage([...plain.map(usageOf), '[options]'].join(' '))
    .allowExcessArguments()
    .addHelpText('after', exampleText(path, action));
  const flags = new Map<string, string>();
  const note = ({ name, flag, repeats, separator = ';' }: Named, value: string): void => {
    const earlier = flags.get(name);
    if (earlier !== undefined && !repeats) {
      const values = value === '' ? '' : ` (${quote(earlier)} and ${quote(value)})`;
      throw new InputError(`--${flag} is given twice${values}; give it once.`);
    }
    flags.set(name, earlier === undefined ? value : earlier + separator + value);
  };
  for (const setting of settings.filter(({ words }) => !words)) {
    const { flag, kind, hidden = false } = setting;
    command.addOption(new Option(usageOf(setting), helpOf(setting)).hideHelp(hidden));
    command.on(`option:${flag}`, (value: string = '') => note(setting, unmarked(value)));
    if (kind.placeholder || !setting.default) continue;
    command
      .option(`--no-${flag}`, `turn --${flag} off`)
      .on(`option:no-${flag}`, () => note(setting, 'no'));
  }
  command.action(() =>
    action.run(
      Object.fromEntries([
        ...wordTexts(path.replace(/^oddsmith /, ''), plain, command.args.map(unmarked)),
        ...flags,
      ]),
    ),
  );
}

/** Sets up `command` for a game, with a subcommand for each verb. */
export function addVerbs(command: Command, game: Game, startWorker: StartWorker): void {
  const own = listText('Settings', settingsIn(game.ownSettings ?? {}));
  command
    .description(`${game.title}. ${game.about}${own}`)
    .addHelpText('after', exampleText(pathOf(command), game.verbs.play));
  for (const [verb, action] of Object.entries(actionsOf(game, startWorker))) {
    addAction(command, verb, action);
  }
}

/** Prepares the arguments that follow a game's name for commander. */
export function verbAndRest(game: Game, args: readonly string[]): string[] {
  // The default verb is `play`. A word that may be a misspelt verb is left for commander to report.
  const [verb, ...rest] = /^([a-z]|-h$|--help$)/i.test(args[0] ?? '') ? args : ['play', ...args];
  const settings = Object.hasOwn(game.verbs, verb) ? settingsIn(game.verbs[verb].settings) : [];
  // If a bad argument falls back to its default, so must a bad argument that starts with a dash.
  const isLenient = settings.some((setting) => setting.whyDefaulted);
  const mark = (word: string): string => (/^-(?!-|[hV]$)/.test(word) ? NOT_A_FLAG + word : word);
  return [verb, ...(isLenient ? rest.map(mark) : rest)];
}
