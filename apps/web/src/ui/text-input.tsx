import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

const PAUSE_MS = 500;

export interface Described {
  readonly id: string;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby'?: string;
}

interface Props extends Described {
  readonly value: string;
  readonly inputMode?: 'numeric';
  readonly onCommit: (value: string) => void;
}

/** Commits on Enter, on leaving the field, or after a pause in typing. */
export function TextInput({ value, onCommit, ...attributes }: Props): JSX.Element {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const latest = useRef(onCommit);
  latest.current = onCommit;
  const commit = (text: string): void => {
    setDraft(undefined);
    if (text !== value) latest.current(text);
  };
  useEffect(() => {
    const timer = draft === undefined ? undefined : setTimeout(() => commit(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <input
      {...attributes}
      autocomplete="off"
      spellcheck={false}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget.value)}
    />
  );
}
