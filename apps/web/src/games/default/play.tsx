import { runCommand, shellWord, toText, type Command, type Host, type Result } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { visit } from '../../address.js';
import { filesFor } from '../../dropped.js';
import { keyOf, useRun } from '../../run.js';
import { useScreen } from '../../screen.js';
import { once } from '../../ui/clicks.js';
import { Frame } from '../../ui/frame.js';
import { PlayAgain } from '../../ui/play-again.js';
import type { ViewProps } from '../../view.js';

/** Further options must be typed. */
const MOST_BUTTONS = 60;

export interface Story {
  readonly result: Result;
  readonly text: string;
  /** The game asked for more than has been typed. */
  readonly isWaiting: boolean;
  /** What it then offered. */
  readonly options: readonly string[];
}

/** Plays from the start, with `typed` as the input. */
export async function storyOf(command: Command, typed: string, host: Host): Promise<Story> {
  const answers = typed.split('\n').filter(Boolean);
  const told: string[] = [];
  let isWaiting = false;
  let options: readonly string[] = [];
  const result = await runCommand(command, {
    ...host,
    files: filesFor(command),
    tell: (line) => void (isWaiting || told.push(line)),
    async ask(offered = []) {
      if (!isWaiting) options = offered;
      const answer = answers.shift();
      if (answer === undefined) isWaiting = true;
      else told.push(`> ${answer}`);
      return answer === undefined ? null : `${answer}\n`;
    },
  });
  return {
    result,
    isWaiting,
    options,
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
  const { progress = 'typed' } = useScreen().place.views.play;
  const typed = params[progress] ?? '';
  const game = keyOf(command);
  const run = useRun(game + typed, (host) => storyOf(command, typed, host), blame);
  // While an answer is played, the story so far stays up.
  const latest = useRef({ game, story: run.value });
  if (run.status !== 'running' || latest.current.game !== game)
    latest.current = { game, story: run.value };
  const { story } = latest.current;

  const lines = useRef<HTMLPreElement>(null);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (!typed && !story?.isWaiting) return;
    lines.current?.scrollTo(0, lines.current.scrollHeight);
    if (typed) form.current?.scrollIntoView({ block: 'nearest' });
  }, [story]);
  const answer = (given: unknown): void => visit({ ...params, [progress]: `${typed}${given}\n` });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    answer(new FormData(event.currentTarget as HTMLFormElement).get('answer'));
    form.current?.reset();
  };
  return (
    <Frame
      headline={story?.isWaiting ? 'It is your move.' : `One game of ${command.game.title}.`}
      progress={run}
      outputs={[{ command, result: run.value?.result, prefix: typedPrefix(typed) }]}
    >
      {story && (
        <section class="card whole lead">
          <pre class="story" ref={lines} tabIndex={0}>
            {story.text}
          </pre>
          {story.isWaiting && (
            <div class="buttons" role="group" aria-label="Your options">
              {[...new Set(story.options)].slice(0, MOST_BUTTONS).map((option) => (
                <button
                  key={option}
                  type="button"
                  class="primary"
                  onClick={once(() => run.status !== 'running' && answer(option))}
                >
                  {option}
                </button>
              ))}
            </div>
          )}
          {story.isWaiting ? (
            <form class="control" ref={form} onSubmit={submit}>
              <input name="answer" aria-label="Your answer" autocomplete="off" />
              <button>Answer</button>
            </form>
          ) : (
            <PlayAgain />
          )}
        </section>
      )}
    </Frame>
  );
}
