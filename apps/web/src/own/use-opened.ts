// What this tab has open. It outlasts a visit to another game.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Params } from '../address.js';
import { noteRun, setLatestName } from './drafts.js';
import { openAddress, type Opened } from './opened.js';

let inTab: Opened | undefined;

export interface OpenedInTab {
  /** The latest, also between a change and the next drawing. */
  now(): Opened;
  set(next: Opened): void;
}

export function useOpened(params: Params): OpenedInTab {
  const [, redraw] = useState(() => (inTab = openAddress(params, inTab)));
  const now = (): Opened => inTab as Opened;
  const { name, running } = now();
  useLayoutEffect(() => {
    setLatestName(name);
    if (running !== undefined) noteRun(running, name);
  }, [name, running]);
  return { now, set: (next) => redraw((inTab = next)) };
}
