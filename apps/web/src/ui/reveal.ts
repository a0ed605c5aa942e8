// Brings what an action has caused into view.
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** The element with this `ref` is scrolled to whenever `cause` is new, but not while a page only loads. */
export function useReveal<Shown extends HTMLElement>(
  cause: unknown,
  block: ScrollLogicalPosition = 'nearest',
): RefObject<Shown | null> {
  const shown = useRef<Shown>(null);
  useEffect(() => {
    if (cause && navigator.userActivation?.hasBeenActive) shown.current?.scrollIntoView({ block });
  }, [cause]);
  return shown;
}
