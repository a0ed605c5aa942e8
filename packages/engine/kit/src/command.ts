// Parses typed settings into a command, and runs a command to get its result.
import type { Command, Game, Result, Work } from './game.js';
import type { Host } from './host.js';
import { InputError } from './settings/problem.js';
import { readSettings, type ReadOptions } from './settings/read.js';
import type { Texts } from './settings/typed.js';
import { readVary } from './vary/read.js';
import { runVaried } from './vary/run.js';
import { runTask } from './workers.js';

/** Throws an InputError that names every bad setting. */
export function readCommand(
  game: Game,
  verbName: string,
  texts: Texts,
  options?: ReadOptions,
): Command {
  if (!Object.hasOwn(game.verbs, verbName)) {
    throw new InputError(`${game.title} has no verb ${verbName}.`);
  }
  const verb = game.verbs[verbName];
  const command = {
    game,
    verbName,
    verb,
    texts,
    ...readSettings<object>(verb.settings, texts, options),
  };
  if (texts.vary === undefined || !verb.figures) return command;
  return readVary(command, (varied, names) =>
    readCommand(game, verbName, varied, { ...options, strictFor: names }),
  );
}

export function workFor(command: Command, host: Host): Work {
  return {
    ...host,
    command,
    inWorker: (task, argument) => runTask(command.game, task, argument, host),
  };
}

export async function runCommand(command: Command, host: Host): Promise<Result> {
  if (command.vary) return runVaried(command, command.vary, host, runCommand);
  return { command, data: await command.verb.run(command.settings, workFor(command, host)) };
}
