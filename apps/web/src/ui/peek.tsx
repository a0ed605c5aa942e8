import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

interface Props {
  readonly text: string;
  readonly of: RefObject<HTMLElement | null>;
  /** Even the first text is news. */
  readonly isNew?: boolean;
}

/** A sliver at the foot of the screen cannot be read. */
const READABLE = { rootMargin: '0px 0px -40px 0px' };

/** Repeats a headline at the edge of the screen if it has changed out of sight, and leads to it. */
export function Peek({ text, of, isNew }: Props): JSX.Element | null {
  const [isInView, setInView] = useState<boolean>();
  const [seen, setSeen] = useState(isNew ? '' : text);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setInView(entries[entries.length - 1].isIntersecting),
      READABLE,
    );
    if (of.current) observer.observe(of.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => void (isInView && setSeen(text)), [isInView, text]);
  if (isInView !== false || text === seen) return null;
  // A screen reader has heard the headline itself.
  return (
    <button
      type="button"
      class="peek primary"
      aria-hidden="true"
      tabIndex={-1}
      data-text={text}
      onClick={() => of.current?.scrollIntoView({ block: 'center' })}
    />
  );
}

/** Why there is no answer. `text` is what the children say. */
export function Refused({
  text,
  children = text,
}: {
  readonly text: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const refusal = useRef<HTMLParagraphElement>(null);
  return (
    <>
      <p class="refusal" role="alert" ref={refusal}>
        {children}
      </p>
      <Peek text={text} of={refusal} isNew />
    </>
  );
}
