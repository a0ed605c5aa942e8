import type { Command } from './game.js';
import { flagWords, shellLine } from './output/command-line.js';
import { InputError, type Problem } from './settings/problem.js';
import { isDefault, mentionOf, settingsIn, textOf, valueOf } from './settings/setting.js';
import type { Texts } from './settings/typed.js';

/** The equivalent `simulate` command, with `changes` applied to its settings. */
function simulateInstead({ game, verb, settings }: Command, changes: Texts): Problem['instead'] {
  const texts: Record<string, string | undefined> = {};
  for (const setting of settingsIn(verb.settings)) {
    const isShown = setting.alwaysShown || !isDefault(setting, settings);
    if (!isShown || setting.isSeeding || setting.field === false) continue;
    texts[setting.name] = textOf(setting, valueOf(setting, settings));
  }
  Object.assign(texts, changes);
  const flags = settingsIn(game.verbs.simulate.settings).flatMap((setting) =>
    flagWords(setting, texts[setting.name]),
  );
  return { verb: 'simulate', texts, line: shellLine(game, 'simulate', flags) };
}

/**
 * Returns a `catch` handler that turns a core's RangeError into an InputError naming the settings
 * in `keys`. If `simulate` is given, the error suggests that verb, with those changed settings.
 */
export function blame(
  command: Command,
  keys: readonly string[],
  simulate?: Texts,
): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof RangeError) || error instanceof InputError) throw error;
    const blamed = settingsIn(command.verb.settings).filter(({ key }) => keys.includes(key));
    const values = blamed.map((one) => mentionOf(one, textOf(one, valueOf(one, command.settings))));
    throw new InputError([
      {
        setting: blamed.find(({ key }) => key === keys[0])?.name,
        subject: values.length > 0 ? values.flatMap((one) => [' ', one]).slice(1) : undefined,
        text: error.message,
        instead: simulate && simulateInstead(command, simulate),
      },
    ]);
  };
}
