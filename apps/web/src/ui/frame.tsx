import { InputError, percent, toCsv, toJson, type Result } from '@oddsmith/commands';
import type { ComponentChildren, JSX } from 'preact';
import type { Progress } from '../run.js';

/** A command that gives the numbers shown, and its result once there is one. */
export interface Output {
  readonly command: string;
  readonly result?: Result;
}

interface Props {
  readonly headline: string;
  readonly progress?: Progress;
  readonly outputs?: readonly Output[];
  readonly children?: ComponentChildren;
}

function download(result: Result, type: 'json' | 'csv'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([type === 'json' ? toJson(result) : toCsv(result)]));
  link.download = `${[result.game, result.verb, ...('strategy' in result ? [result.strategy] : [])].join('-')}.${type}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Status({ status, done, error, stop, again }: Progress): JSX.Element {
  const running = status === 'running';
  const failure = error instanceof InputError ? 'Too big: see the settings.' : error?.message;
  const text = { running: percent(done, 0), done: 'Done', stopped: 'Stopped', failed: failure }[
    status
  ];
  return (
    <div class="status" data-status={status}>
      <progress aria-label="Progress" value={status === 'done' ? 1 : done} />
      <span role={running ? undefined : 'status'}>{text}</span>
      <button type="button" onClick={running ? stop : again}>
        {running ? 'Stop' : 'Run again'}
      </button>
    </div>
  );
}

/** The headline of a solver that has no answer to show. */
export function unsolved({ status }: Progress): string {
  return status === 'running'
    ? 'Working out the exact chances…'
    : 'The exact chances were not worked out.';
}

export function Frame({ headline, progress, outputs, children }: Props): JSX.Element {
  return (
    <>
      <div class="headline">
        <h2>{headline}</h2>
        {progress && <Status {...progress} />}
      </div>
      <div class="results">
        {children}
        {outputs && (
          <section class="card outputs whole">
            <h3>The same numbers in a terminal</h3>
            {outputs.map(({ command, result }) => (
              <div key={command} class="output">
                <code>
                  {/* A line may break between flags, but not after their dashes. */}
                  {command.split(/ (?=--)/).map((piece, i) => [i > 0 && ' ', <span>{piece}</span>])}
                </code>
                <div class="buttons">
                  {(['json', 'csv'] as const).map((type) => (
                    <button
                      key={type}
                      type="button"
                      disabled={!result}
                      onClick={() => result && download(result, type)}
                    >
                      Download {type.toUpperCase()}
                    </button>
                  ))}
                </div>
              </div>
            ))}
          </section>
        )}
      </div>
    </>
  );
}
