// The command `oddsmith` for a game file.
import { addVerbs, newProgram, runMain, verbAndRest } from '@oddsmith/kit/node';
import manifest from '../../package.json' with { type: 'json' };
import { startedAhead } from '../workers.js';
import { describeGame } from './load.js';
import { watched } from './watchdog.js';

async function runProgram([file, ...rest]: readonly string[]): Promise<void> {
  const start = startedAhead();
  // The compiler is loaded only now, so that the worker boots meanwhile.
  const { readSource } = await import('./read.js');
  const source = await readSource(file);
  const game = describeGame(source);
  const program = newProgram('oddsmith', manifest.version);
  // `command` would read a name with spaces as a name and arguments.
  addVerbs(program.command('file').name(file), game, watched(start, source));
  await program.parseAsync([file, ...verbAndRest(game, rest)], { from: 'user' });
}

export async function main(args: readonly string[]): Promise<void> {
  await runMain(() => runProgram(args));
  // A game's file may have left a timer running, and a worker may have been started for nothing.
  process.exit();
}
