// What the command line can do: a game's verb, or a tool such as `merge`.
import { headingOf, oneOf, readCommand, readSettings, runCommand } from '@oddsmith/game/kit';
import type { Game, Setting, Texts } from '@oddsmith/game/kit';
import type { StartWorker } from '@oddsmith/montecarlo';
import { FORMATS, Terminal, type Format } from './terminal.js';
import { startWorker } from './workers.js';

export interface Action {
  readonly about: string;
  readonly example: string;
  /** As a verb declares them. */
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

export function actionsOf(game: Game, start: StartWorker = startWorker): Record<string, Action> {
  return Object.fromEntries(
    Object.entries(game.verbs).map(([name, { about, example, settings }]): [string, Action] => [
      name,
      {
        about,
        example,
        settings: { ...settings, format: FORMAT },
        run: (texts) => runVerb(game, name, texts, start),
      },
    ]),
  );
}
