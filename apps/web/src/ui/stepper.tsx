import { whole } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { amend, type Params } from '../address.js';
import { capitalised } from '../capitalised.js';
import { PlayAgain } from './play-again.js';

const STEP_MS = 300;

export interface Steps {
  /** The parameter that holds the step, such as `move` or `day`. */
  readonly name: string;
  readonly first: number;
  readonly last: number;
}

/** The step in the address. One that does not exist is taken as the nearest, or else the first. */
export function stepIn(params: Params, { name, first, last }: Steps): number {
  return Math.min(last, whole(first, Number.MAX_SAFE_INTEGER).parse(params[name] ?? '') ?? first);
}

/** Give it a `key` that changes with the game, so that a new game does not run on by itself. */
export function Stepper({ name, at, first, last }: Steps & { readonly at: number }): JSX.Element {
  const [isRunning, setRunning] = useState(false);
  // The buttons stay enabled at the ends: a disabled one would drop the keyboard's focus.
  const stepTo = (step: number): void =>
    amend({ [name]: String(Math.max(first, Math.min(last, step))) });
  useLayoutEffect(() => {
    if (!isRunning || at >= last) return setRunning(false);
    const timer = setTimeout(() => stepTo(at + 1), STEP_MS);
    // Back must end the run at once, before the timer can write over the address that it restored.
    const pause = (): void => {
      clearTimeout(timer);
      setRunning(false);
    };
    addEventListener('popstate', pause);
    return () => {
      clearTimeout(timer);
      removeEventListener('popstate', pause);
    };
  }, [isRunning, at, last]);
  const toggle = (): void => {
    if (at >= last) stepTo(first);
    setRunning(!isRunning);
  };
  return (
    <div class="stepper">
      <div class="buttons">
        <button type="button" onClick={() => stepTo(at - 1)}>
          Back
        </button>
        <button type="button" class="primary" onClick={() => stepTo(at + 1)}>
          Step
        </button>
        <button type="button" onClick={toggle}>
          {isRunning ? 'Pause' : 'Run'}
        </button>
        <button type="button" onClick={() => stepTo(last)}>
          End
        </button>
        {at >= last && <PlayAgain />}
      </div>
      <label>
        <span>
          {capitalised(name)} {at} of {last}
        </span>
        <input
          type="range"
          min={first}
          max={last}
          value={at}
          onInput={(event) => stepTo(event.currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}
