// Runs a verb as a library function: on the calling thread, with the same checks as its flags.
import { addTally, type Tally } from '@oddsmith/montecarlo';
import type { OptionNames } from '@oddsmith/rng/check';
import type { Command, Game } from './game.js';
import { documentOf } from './output/views.js';
import { suggestion } from './settings/near.js';
import { InputError } from './settings/problem.js';
import { settingsIn, valueOf } from './settings/setting.js';
import { simulated, type Running, type Simulated, type Trials } from './simulate/trials.js';
import { type Naming, asNamed } from './settings/message.js';
import { readSettings } from './settings/read.js';

/**
 * Checks a library's options as the terminal checks its flags. `offered` lists the options that the
 * library function accepts, and `name` is that function's name, for error messages.
 */
export function readOptions(
  game: Game,
  verbName: string,
  options: object,
  offered: readonly string[],
  name: string = verbName,
): Command {
  const verb = game.verbs[verbName];
  const stranger = Object.keys(options).find((key) => !offered.includes(key));
  if (stranger !== undefined)
    throw new InputError(`${name} has no option ${stranger}.${suggestion(stranger, offered)}`);
  const passed = settingsIn(verb.settings).filter(({ key }) => Object.hasOwn(options, key));
  const given = Object.fromEntries(passed.map((one) => [one.name, valueOf(one, options)]));
  return { game, verbName, verb, texts: {}, ...readSettings<object>(verb.settings, given) };
}

/**
 * Picks the settings that a library function accepts. A command has others, such as `threads`,
 * which the library would refuse because it cannot honour them.
 */
export function optionsFor<Known extends object, Settings extends object>(
  known: OptionNames<Known>,
  settings: Settings,
): Pick<Settings, keyof Known & keyof Settings> {
  const taken = Object.entries(settings).filter(([name]) => Object.hasOwn(known, name));
  return Object.fromEntries(taken) as Pick<Settings, keyof Known & keyof Settings>;
}

/** Makes messages refer to each setting by its library option name instead of its flag. */
export function asOption({ verbs }: Game): Naming {
  const all = Object.values(verbs).flatMap((verb) => settingsIn(verb.settings));
  return (one) => asNamed(one, all.find(({ name }) => name === one.setting)?.key ?? one.setting);
}

/** Rewords an InputError to name library options instead of flags. */
export function libraryError(game: Game, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return Object.assign(new InputError(error.problems, asOption(game)), { cause: error.cause });
}

/** Runs `work`, rewording any InputError for the caller of a library. */
export function inLibrary<T>(game: Game, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw libraryError(game, error);
  }
}

/** The result with the same fields as the command's JSON output. */
export function resultOf<Data extends object>(command: Command, data: Data): Data {
  return documentOf({ command, data }) as Data;
}

/** Runs every trial on the calling thread. The counts equal those of a multi-threaded run. */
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
