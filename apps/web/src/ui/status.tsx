import { InputError } from '@oddsmith/kit';
import type { JSX } from 'preact';
import type { Progress } from '../run.js';
import { once } from './clicks.js';

export function Status({ status, done, found, error, stop, again }: Progress): JSX.Element {
  const isRunning = status === 'running';
  const text = {
    // Rounded down, so that work that is not done never reads 100%.
    running: found ?? `${Math.min(99, Math.floor(100 * done))}%`,
    done: 'Done',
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
