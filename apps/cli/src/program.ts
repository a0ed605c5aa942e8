// The command `oddsmith` for the games of the catalog and the tools.
import { gameNamed, GAMES } from '@oddsmith/catalog';
import {
  addAction,
  addVerbs,
  exampleText,
  newProgram,
  runMain,
  verbAndRest,
} from '@oddsmith/kit/node';
import manifest from '../package.json' with { type: 'json' };
import { TOOLS } from './tools/index.js';
import { startWorker } from './workers.js';

const ABOUT =
  'Play, simulate and solve games of chance. A game is one of these, or a file of your own. Without a verb it is played.';

export async function runProgram([first = '--help', ...rest]: readonly string[]): Promise<void> {
  const [{ name, verbs }] = GAMES;
  const program = newProgram('oddsmith', manifest.version)
    .description(ABOUT)
    .addHelpText('after', exampleText(`oddsmith ${name} simulate`, verbs.simulate));
  const game = gameNamed(first);
  for (const one of game ? [game] : GAMES) addVerbs(program.command(one.name), one, startWorker);
  for (const [toolName, tool] of Object.entries(TOOLS)) addAction(program, toolName, tool);
  await program.parseAsync([first, ...(game ? verbAndRest(game, rest) : rest)], { from: 'user' });
}

export async function main(args: readonly string[]): Promise<void> {
  await runMain(() => runProgram(args));
}
