// Turns the catalogue into a commander program. Values stay text: @oddsmith/commands reads them.
import { flag, InputError, oneOf, quote, type Input } from '@oddsmith/commands';
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { GAMES, TOOLS, type Verb } from './catalogue.js';
import { FORMATS } from './context.js';
import { notice, out } from './streams.js';

const example = (line: string): string => `\nExample:\n  oddsmith ${line}`;

function checkWords(path: string, expected: string | undefined, words: readonly string[]): void {
  if (expected?.endsWith('...')) {
    if (words.length === 0)
      throw new InputError('words', `${path} needs at least one file: ${path} ${expected}`);
    return;
  }
  const extra = words.at(expected?.split(' ').length ?? 0);
  if (extra === undefined) return;
  const takes = expected ?? 'flags only (put a list with spaces in quotes)';
  throw new InputError(
    'words',
    `${quote(extra)} is one argument too many: ${path} takes ${takes}.`,
  );
}

function addVerb(parent: Command, path: string, verb: Verb): void {
  const command = parent
    .command(path.slice(path.lastIndexOf(' ') + 1))
    .description(verb.about)
    .usage(`${verb.words ?? ''} [options]`.trim())
    .allowExcessArguments()
    .addHelpText('after', example(`${path} ${verb.example}`));
  const flags: Record<string, string> = {};
  for (const [usage, about] of Object.entries(verb.flags)) {
    const name = usage.split(' ')[0].slice(2);
    command.option(usage, about).on(`option:${name}`, (value: string = '') => {
      if (name in flags) {
        const values = value === '' ? '' : ` (${quote(flags[name])} and ${quote(value)})`;
        throw new InputError(name, `--${name} is given twice${values}; give it once.`);
      }
      flags[name] = value;
    });
  }
  command.action(async () => {
    checkWords(path, verb.words, command.args);
    const notices: string[] = [];
    const input: Input = {
      words: command.args,
      flags,
      notify: (_field, message) => notices.push(message),
    };
    const format = flag(input, 'format', oneOf(FORMATS)) ?? 'text';
    await verb.run({ input, format, accept: () => notices.splice(0).forEach(notice) });
  });
}

/** A game without a verb is played. A word that may be a misspelt verb is left for commander. */
function withVerb(args: readonly string[]): readonly string[] {
  const [game, next = ''] = args;
  const playing = Object.hasOwn(GAMES, game) && !/^([a-z]|-h$|--help$)/i.test(next);
  return playing ? [game, 'play', ...args.slice(1)] : args;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command('oddsmith')
    .description('Play, simulate and solve three games of chance. A game without a verb is played.')
    .exitOverride()
    .configureOutput({ writeOut: out, writeErr: () => {} })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .version(manifest.version)
    .addHelpText('after', example('fortune simulate --trials 1e7 --seed 8'));
  for (const [name, { about, verbs }] of Object.entries(GAMES)) {
    const game = program
      .command(name)
      .description(about)
      .addHelpText('after', example(`${name} ${verbs.play.example}`));
    for (const [verb, spec] of Object.entries(verbs)) addVerb(game, `${name} ${verb}`, spec);
  }
  for (const [name, spec] of Object.entries(TOOLS)) addVerb(program, name, spec);
  await program.parseAsync(args.length === 0 ? ['--help'] : withVerb(args), { from: 'user' });
}
