// What a page tells the parts that it is made of.
import type { Problem } from '@oddsmith/kit';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Params } from './address.js';
import type { Loss } from './edits.js';
import type { Place } from './view.js';

export interface Screen {
  readonly place: Place;
  readonly params: Params;
  /** Why there is no result. */
  readonly refusals: readonly Problem[];
  /** What is wrong with edits that have not been applied. */
  readonly held: readonly Problem[];
  readonly loss?: Loss;
}

export const ScreenContext = createContext<Screen | undefined>(undefined);

export function useScreen(): Screen {
  const screen = useContext(ScreenContext);
  if (!screen) throw new Error('This is only drawn inside a Page.');
  return screen;
}
