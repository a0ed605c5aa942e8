import type { JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

interface Props {
  readonly text: string;
  readonly of: RefObject<HTMLElement | null>;
}

/** Repeats a headline at the edge of the screen if it has changed out of sight, and leads to it. */
export function Peek({ text, of }: Props): JSX.Element | null {
  const [isInView, setInView] = useState(true);
  const [seen, setSeen] = useState(text);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries[entries.length - 1].isIntersecting),
    );
    if (of.current) observer.observe(of.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => void (isInView && setSeen(text)), [isInView, text]);
  if (isInView || text === seen) return null;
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
