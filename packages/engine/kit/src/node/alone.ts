// Runs a single game as a standalone program.
import { isMainThread } from 'node:worker_threads';
import type { Game } from '../game.js';
import { addAction, addVerbs, newProgram, setAction, verbAndRest } from './arguments.js';
import { runMain } from './main.js';
import { mergeTool } from './merge.js';
import { serveThread, threadsOf } from './workers.js';
import { actionsOf } from './action.js';

/** Runs a program called `name` that has only the game's `play` verb, and starts no workers. */
export function runVerbAlone(name: string, game: Game, version: string): void {
  const program = newProgram(name, version);
  setAction(
    program,
    actionsOf(game, () => {
      throw new Error(`${name} has no workers.`);
    }).play,
  );
  const [, ...args] = verbAndRest(game, ['play', ...process.argv.slice(2)]);
  void runMain(async () => void (await program.parseAsync(args, { from: 'user' })));
}

/** The entry point of `oddsmith-NAME`. `script` is the calling file, which workers also run. */
export function runAlone(game: Game, version: string, script: string): void {
  if (!isMainThread) return serveThread(() => game);
  const command = `oddsmith-${game.name}`;
  const program = newProgram(command, version);
  addVerbs(program, { ...game, command }, threadsOf(script));
  addAction(
    program,
    'merge',
    mergeTool((part) => (part.game === game.name ? game : undefined)),
  );
  const args = verbAndRest(game, process.argv.slice(2));
  void runMain(async () => void (await program.parseAsync(args, { from: 'user' })));
}
