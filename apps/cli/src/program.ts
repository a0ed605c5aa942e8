// The command `oddsmith`: every game of the catalog, a game file, and the tools.
import { gameNamed, GAMES } from '@oddsmith/catalog';
import type { Game } from '@oddsmith/kit';
import {
  addAction,
  addVerbs,
  exampleText,
  newProgram,
  runMain,
  verbAndRest,
} from '@oddsmith/kit/node';
import manifest from '../package.json' with { type: 'json' };
import { isGameFile } from './own/game-file.js';
import { TOOLS } from './tools/index.js';
import { startedAhead, startWorker } from './workers.js';

type Program = ReturnType<typeof newProgram>;

const ABOUT =
  'Play, simulate and solve games of chance. A game is one of these, or a file of your own. Without a verb it is played.';

/** Adds and returns the game that the first argument is. If it is none, adds them all. */
async function addGames(program: Program, first: string): Promise<Game | undefined> {
  if (isGameFile(first)) {
    const start = startedAhead();
    const { describeGame, readSource, watched } = await import('./own/index.js');
    const source = await readSource(first);
    const game = describeGame(source);
    // `command` would read a name with spaces as a name and arguments.
    addVerbs(program.command('file').name(first), game, watched(start, source));
    return game;
  }
  const named = gameNamed(first);
  for (const game of named ? [named] : GAMES)
    addVerbs(program.command(game.name), game, startWorker);
  return named;
}

export async function runProgram([first = '--help', ...rest]: readonly string[]): Promise<void> {
  const [{ name, verbs }] = GAMES;
  const program = newProgram('oddsmith', manifest.version)
    .description(ABOUT)
    .addHelpText('after', exampleText(`oddsmith ${name} simulate`, verbs.simulate));
  const game = await addGames(program, first);
  for (const [toolName, tool] of Object.entries(TOOLS)) addAction(program, toolName, tool);
  await program.parseAsync([first, ...(game ? verbAndRest(game, rest) : rest)], { from: 'user' });
}

export async function main(args: readonly string[]): Promise<void> {
  await runMain(() => runProgram(args));
  // A game's file may have left a timer running, and a worker may have been started for nothing.
  if (isGameFile(args[0] ?? '')) process.exit();
}
