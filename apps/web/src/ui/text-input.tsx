import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ControlProps } from '../view.js';

const PAUSE_MS = 500;

interface Props extends Omit<ControlProps, 'label' | 'kind' | 'params'> {
  /** For one that has no label beside it. */
  readonly name?: string;
  readonly inputMode?: 'numeric';
}

/** Tells of its text on Enter, on leaving the field, and after a pause in typing. */
export function TextInput({
  id,
  name,
  value,
  isWrong,
  describedBy,
  inputMode,
  onChange,
}: Props): JSX.Element {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const latest = useRef(onChange);
  latest.current = onChange;
  useLayoutEffect(() => {
    if (draft === undefined) return undefined;
    const timer = setTimeout(() => latest.current(draft, { isTyping: true }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => {
    const forget = (): void => setDraft(undefined);
    addEventListener('popstate', forget);
    return () => removeEventListener('popstate', forget);
  }, []);
  const finish = (text: string): void => {
    setDraft(undefined);
    latest.current(text);
  };
  return (
    <input
      id={id}
      aria-label={name}
      aria-invalid={isWrong}
      aria-describedby={describedBy}
      inputMode={inputMode}
      autocomplete="off"
      spellcheck={false}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => finish(event.currentTarget.value)}
      onBlur={() => setDraft(undefined)}
    />
  );
}
