import { runCommand, shellWord, toText, type Command, type Host, type Result } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { visit } from '../../address.js';
import { keyOf, useRun } from '../../run.js';
import { Frame } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';

export interface Story {
  readonly result: Result;
  readonly text: string;
  /** The game asked for more than has been typed. */
  readonly isWaiting: boolean;
}

/** Plays from the start, with `typed` as the input. */
export async function storyOf(command: Command, typed: string, host: Host): Promise<Story> {
  const answers = typed.split('\n').filter(Boolean);
  const told: string[] = [];
  let isWaiting = false;
  const result = await runCommand(command, {
    ...host,
    tell: (line) => void (isWaiting || told.push(line)),
    async ask() {
      const answer = answers.shift();
      if (answer === undefined) isWaiting = true;
      else told.push(`> ${answer}`);
      return answer === undefined ? null : `${answer}\n`;
    },
  });
  return {
    result,
    isWaiting,
    text: command.verb.text && !isWaiting ? toText(result) : told.join('\n'),
  };
}

/** What a terminal must be given to type the same. */
export function typedPrefix(typed: string): string {
  return typed
    ? `printf '%s\\n' ${typed.split('\n').filter(Boolean).map(shellWord).join(' ')} | `
    : '';
}

export function DefaultPlay({ command, params, blame }: ViewProps): JSX.Element {
  const typed = params.typed ?? '';
  const run = useRun(keyOf(command) + typed, (host) => storyOf(command, typed, host), blame);
  const story = run.value;
  const answer = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    visit({ ...params, typed: `${typed}${new FormData(form).get('answer')}\n` });
    form.reset();
  };
  return (
    <Frame
      headline={story?.isWaiting ? 'It is your move.' : `One game of ${command.game.title}.`}
      progress={run}
      outputs={[{ command, result: story?.result, prefix: typedPrefix(typed) }]}
    >
      <section class="card whole lead">
        <pre tabIndex={0}>{story?.text}</pre>
        {(story?.isWaiting || (typed && !story)) && (
          <form class="control" onSubmit={answer}>
            <input name="answer" aria-label="Your answer" autocomplete="off" />
            <button class="primary">Answer</button>
          </form>
        )}
      </section>
    </Frame>
  );
}
