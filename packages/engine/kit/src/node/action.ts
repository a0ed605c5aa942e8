// What the command line can do: a game's verb, or a tool such as `merge`.
import type { StartWorker } from '@oddsmith/montecarlo';
import { readCommand, runCommand } from '../command.js';
import type { Game } from '../game.js';
import { headingOf } from '../output/views.js';
import { oneOf } from '../settings/kinds.js';
import { readSettings } from '../settings/read.js';
import type { Declared, Setting } from '../settings/setting.js';
import type { Texts } from '../settings/typed.js';
import { FORMATS, Terminal, type Format } from './terminal.js';

export interface Action {
  readonly about: string;
  readonly example: string;
  readonly exampleInput?: string;
  readonly exampleSetup?: string;
  /** Setting declarations, in the same form as `Verb.settings`. */
  readonly settings: object;
  run(texts: Texts): void | Promise<void>;
}

export const FORMAT: Setting<Format> = {
  kind: { ...oneOf(FORMATS), placeholder: 'F' },
  default: 'text',
  about: 'how to write the result',
};

async function runVerb(
  game: Game,
  verbName: string,
  texts: Texts,
  start: StartWorker,
): Promise<void> {
  const command = readCommand(game, verbName, texts);
  const { format } = readSettings<{ format: Format }>({ format: FORMAT }, texts).settings;
  const terminal = new Terminal(format);
  terminal.noticeAll([command, ...(command.vary?.runs ?? [])].flatMap(({ notices }) => notices));
  if (texts.shard !== undefined && format !== 'json') {
    terminal.notice('--shard without --format json writes a part that merge cannot read.');
  }
  terminal.openDialogue(headingOf(command));
  try {
    terminal.print(await runCommand(command, terminal.host(start)));
  } finally {
    terminal.close();
  }
}

export function actionsOf(game: Game, start: StartWorker): Record<string, Action> {
  return Object.fromEntries(
    Object.entries(game.verbs).map(
      ([name, { about, example, exampleInput, exampleSetup, settings }]): [string, Action] => [
        name,
        {
          about,
          example,
          exampleInput,
          exampleSetup,
          settings: { ...settings, format: FORMAT },
          run: (texts) => runVerb(game, name, texts, start),
        },
      ],
    ),
  );
}

/** A command that belongs to no game. */
export function defineTool<Settings>(tool: {
  readonly about: string;
  readonly example: string;
  readonly settings: Declared<Settings>;
  run(settings: Settings): void | Promise<void>;
}): Action {
  return { ...tool, run: (texts) => tool.run(readSettings(tool.settings, texts).settings) };
}
