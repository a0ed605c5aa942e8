import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const STEP_MS = 300;

interface Props {
  readonly noun: string;
  readonly at: number;
  readonly first: number;
  readonly last: number;
  readonly onStep: (to: number) => void;
}

export function Stepper({ noun, at, first, last, onStep }: Props): JSX.Element {
  const [running, setRunning] = useState(false);
  useEffect(() => {
    if (at >= last) return setRunning(false);
    const timer = running ? setTimeout(() => onStep(at + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, at, last, onStep]);
  // The buttons stay enabled at the ends: a disabled one would drop the keyboard's focus.
  const to = (step: number) => (): void => onStep(Math.max(first, Math.min(last, step)));
  const toggle = (): void => {
    if (at >= last) onStep(first);
    setRunning(!running);
  };
  return (
    <div class="stepper">
      <div class="buttons">
        <button type="button" onClick={to(at - 1)}>
          Back
        </button>
        <button type="button" class="primary" onClick={to(at + 1)}>
          Step
        </button>
        <button type="button" onClick={toggle}>
          {running ? 'Pause' : 'Run'}
        </button>
        <button type="button" onClick={to(last)}>
          End
        </button>
      </div>
      <label>
        <span>
          {noun} {at} of {last}
        </span>
        <input
          type="range"
          min={first}
          max={last}
          value={at}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}
