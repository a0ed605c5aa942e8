import type { ComponentChildren, JSX } from 'preact';
import { useReveal } from './reveal.js';

interface Props {
  readonly id?: string;
  readonly text: string;
  /** The same words, where they have a link among them. */
  readonly children?: ComponentChildren;
}

/** Says what is wrong with something that the visitor gave, beside it, and scrolls into view. */
export function Complaint({ id, text, children = text }: Props): JSX.Element {
  return (
    <p class="error" id={id} role="alert" ref={useReveal(text)}>
      {children}
    </p>
  );
}
