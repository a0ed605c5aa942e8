// Makes a commander program from the games and the tools. Values stay text: their settings read them.
import { helpOf, InputError, joinWords, quote, settingsIn, usageOf } from '@oddsmith/game/kit';
import type { Game, Named } from '@oddsmith/game/kit';
import { gameNamed, GAMES } from '@oddsmith/games';
import type { StartWorker } from '@oddsmith/montecarlo';
import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { actionsOf, type Action } from './action.js';
import { isGameFile } from './files.js';
import { out } from './streams.js';
import { TOOLS } from './tools/index.js';
import { startWorker } from './workers.js';

/** Put before an argument such as `-x`, so that commander does not take it for a flag. */
const NOT_A_FLAG = '\0';

const unmarked = (word: string): string => word.replace(NOT_A_FLAG, '');
const example = (line: string): string => `\nExample:\n  oddsmith ${line}`;

/** Hands out the plain arguments to the settings that take them. */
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

function addAction(parent: Command, name: string, path: string, action: Action): void {
  const settings = settingsIn(action.settings);
  const plain = settings.filter((setting) => setting.words);
  const width = Math.max(...plain.map((setting) => usageOf(setting).length));
  const explained = plain.map(
    (setting) => `  ${usageOf(setting).padEnd(width)}  ${helpOf(setting)}\n`,
  );
  const command = parent
    .command(name)
    .description(action.about)
    .usage([...plain.map(usageOf), '[options]'].join(' '))
    .allowExcessArguments()
    .addHelpText('after', plain.length > 0 ? `\nArguments:\n${explained.join('').trimEnd()}` : '')
    .addHelpText('after', example(`${path} ${action.example}`.trim()));
  const flags = new Map<string, string>();
  const note = ({ name, flag, repeats }: Named, value: string): void => {
    const earlier = flags.get(name);
    if (earlier !== undefined && !repeats) {
      const values = value === '' ? '' : ` (${quote(earlier)} and ${quote(value)})`;
      throw new InputError(`--${flag} is given twice${values}; give it once.`);
    }
    flags.set(name, earlier === undefined ? value : `${earlier};${value}`);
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
      Object.fromEntries([...wordTexts(path, plain, command.args.map(unmarked)), ...flags]),
    ),
  );
}

function addGame(program: Command, typedAs: string, game: Game, start?: StartWorker): void {
  const command = program
    .command('game')
    .name(typedAs)
    .description(`${game.title}. ${game.about}`)
    .addHelpText('after', example(`${typedAs} ${game.verbs.play.example}`.trim()));
  for (const [verb, action] of Object.entries(actionsOf(game, start))) {
    addAction(command, verb, `${typedAs} ${verb}`, action);
  }
}

/** The arguments after a game's name, as commander must be given them. */
function verbAndRest(game: Game, args: readonly string[]): string[] {
  // A game without a verb is played. A word that may be a misspelt verb is left for commander.
  const [verb, ...rest] = /^([a-z]|-h$|--help$)/i.test(args[0] ?? '') ? args : ['play', ...args];
  const settings = Object.hasOwn(game.verbs, verb) ? settingsIn(game.verbs[verb].settings) : [];
  // Where a bad argument is excused, that goes for one that starts with a dash too.
  const isLenient = settings.some((setting) => setting.excuse);
  const mark = (word: string): string => (/^-(?!-|[hV]$)/.test(word) ? NOT_A_FLAG + word : word);
  return [verb, ...(isLenient ? rest.map(mark) : rest)];
}

/** Adds and returns the game that the first argument is. If it is none, adds them all. */
async function addGames(program: Command, first: string): Promise<Game | undefined> {
  if (isGameFile(first)) {
    const { describeGame, readSource, watched } = await import('./own/index.js');
    const source = readSource(first);
    const game = describeGame(source);
    addGame(program, first, game, watched(startWorker, source));
    return game;
  }
  const named = gameNamed(first);
  for (const game of named ? [named] : GAMES) addGame(program, game.name, game);
  return named;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const [first = '--help', ...rest] = args;
  const program = new Command('oddsmith')
    .description(
      'Play, simulate and solve games of chance. A game is one of these, or a file of your own. Without a verb it is played.',
    )
    .exitOverride()
    .configureOutput({ writeOut: out, writeErr: () => {} })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .version(manifest.version)
    .addHelpText('after', example(`${GAMES[0].name} simulate ${GAMES[0].verbs.simulate.example}`));
  const game = await addGames(program, first);
  for (const [name, tool] of Object.entries(TOOLS)) addAction(program, name, name, tool);
  await program.parseAsync([first, ...(game ? verbAndRest(game, rest) : rest)], { from: 'user' });
}
