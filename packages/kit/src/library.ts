// What a library needs to run a verb as a function: on the calling thread, with its flags' checks.
import { addTally, type Tally } from '@oddsmith/montecarlo';
import { readCommand } from './command.js';
import type { Command, Game } from './game.js';
import { documentOf } from './output/views.js';
import { suggestion } from './settings/near.js';
import { InputError } from './settings/problem.js';
import { settingsIn } from './settings/setting.js';
import { simulated, type Running, type Simulated, type Trials } from './simulate/trials.js';

interface Offer {
  /** What errors call the function. By default the verb's name. */
  readonly name?: string;
  isOption(key: string): boolean;
  /** An option's value as it would be typed. */
  textOf(key: string, value: unknown): string;
}

/** Reads options as the terminal reads its flags. */
export function readOptions(
  game: Game,
  verbName: string,
  options: object,
  { name = verbName, isOption, textOf }: Offer,
): Command {
  const declared = settingsIn(game.verbs[verbName].settings).filter(({ key }) => isOption(key));
  const keys = declared.map(({ key }) => key);
  const texts = Object.entries(options).map(([key, value]) => {
    if (!keys.includes(key))
      throw new InputError(`${name} has no option ${key}.${suggestion(key, keys)}`);
    return [declared[keys.indexOf(key)].name, value === undefined ? undefined : textOf(key, value)];
  });
  return readCommand(game, verbName, Object.fromEntries(texts));
}

/** What the command's JSON would have. */
export function resultOf<Data extends object>(command: Command, data: Data): Data {
  return documentOf({ command, data }) as Data;
}

/** Runs every trial of a `simulate` command. The counts are those of any number of threads. */
export function simulateHere(command: Command, prepared: unknown): Simulated {
  const settings = command.settings as Running;
  const trials = command.verb.trials as Trials;
  const simulation = trials.create(settings, prepared);
  const { blockSize } = simulation;
  const tally: Tally = {};
  for (let done = 0; done < settings.trials; done += blockSize) {
    const count = Math.min(blockSize, settings.trials - done);
    addTally(tally, simulation.runBlock(done / blockSize, count));
  }
  const counted = { trials: settings.trials, complete: true, tally };
  return simulated(trials, simulation, settings, trials.basis?.(settings, prepared), counted);
}
