// What a visitor has given to a game's Check. It outlasts a visit to another screen.
import { useState } from 'preact/hooks';
import { holdFiles } from '../../../dropped.js';

export interface Given {
  readonly pasted: string;
  /** The names of all the files that were dropped. */
  readonly files: readonly string[];
  /** What the verdict is on, if there is one. */
  readonly checked?: 'paste' | 'example' | 'files';
  /** The file whose report is shown. */
  readonly chosen?: string;
  /** The latest file that had to be numbered, and the earlier one of its name. */
  readonly twins?: readonly [later: string, earlier: string];
}

export type Change = (given: Given) => Partial<Given>;

const byGame = new Map<string, Given>();

export function useGiven(gameName: string): [Given, (change: Change) => void] {
  const latest = (): Given => byGame.get(gameName) ?? { pasted: '', files: [] };
  const [given, setGiven] = useState(latest);
  holdFiles(`check ${gameName}`, given.files);
  const apply = (change: Change): void => {
    byGame.set(gameName, { ...latest(), ...change(latest()) });
    setGiven(latest());
  };
  return [given, apply];
}
