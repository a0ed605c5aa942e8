import { InputError } from '@oddsmith/kit';
import type { ComponentChildren, JSX } from 'preact';
import type { Progress } from '../run.js';
import { once } from './clicks.js';
import { Outputs, type Output } from './outputs.js';

interface Props {
  readonly headline: string;
  /** They stand above the headline, so that they stay put when it changes height. */
  readonly controls?: ComponentChildren;
  /** A line under the headline. */
  readonly note?: string;
  readonly progress?: Progress;
  /** By default those of `progress`. */
  readonly notices?: readonly string[];
  readonly outputs?: readonly Output[];
  readonly children?: ComponentChildren;
}

export function Status({ status, done, found, error, stop, again }: Progress): JSX.Element {
  const isRunning = status === 'running';
  const text = {
    // Rounded down, so that work that is not done never reads 100%.
    running: found ?? `${Math.min(99, Math.floor(100 * done))}%`,
    done: 'Done',
    stopped: 'Stopped',
    failed: error instanceof InputError ? 'Refused: see the message.' : error?.message,
  }[status];
  return (
    <div class="status" data-status={status}>
      <button type="button" onClick={once(isRunning ? stop : again)}>
        {isRunning ? 'Stop' : 'Run again'}
      </button>
      <progress aria-label="Progress" value={status === 'done' ? 1 : done} />
      <span>{text}</span>
    </div>
  );
}

export const UNCOUNTED = 'Nothing has been counted yet.';

/** The headline of a solver that has no answer to show. */
export function unsolved({ status }: Progress): string {
  return status === 'running'
    ? 'Working out the exact chances…'
    : 'The exact chances were not worked out.';
}

export function Frame({
  headline,
  controls,
  note,
  progress,
  notices = progress?.notices,
  outputs,
  children,
}: Props): JSX.Element {
  return (
    <>
      <div class="headline">
        {controls}
        {progress && <Status {...progress} />}
        <div
          class="news"
          aria-live="polite"
          aria-atomic="true"
          aria-busy={progress?.status === 'running'}
        >
          <h2>{headline}</h2>
          {note && <p class="note">{note}</p>}
        </div>
        {notices?.map((notice) => (
          <p key={notice} class="notice">
            {notice}
          </p>
        ))}
      </div>
      <div class="results">
        {children}
        {outputs && <Outputs outputs={outputs} />}
      </div>
    </>
  );
}
