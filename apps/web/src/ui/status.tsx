import { InputError } from '@oddsmith/kit';
import type { JSX } from 'preact';
import type { Progress } from '../run.js';
import { once } from './clicks.js';

interface Props extends Progress {
  /** The form has a bad value, so the result is not the one that it asks for. */
  readonly isOutdated?: boolean;
}

export function Status({
  status,
  done,
  found,
  error,
  stop,
  again,
  isOutdated,
}: Props): JSX.Element {
  const isRunning = status === 'running';
  const text = {
    // Rounded down, so that work that is not done never reads 100%.
    running: found ?? `${Math.min(99, Math.floor(100 * done))}%`,
    done: isOutdated ? 'Out of date' : 'Done',
    stopped: 'Stopped',
    failed: error instanceof InputError ? 'Refused' : error?.message,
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
