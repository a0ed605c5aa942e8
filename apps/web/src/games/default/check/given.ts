// What a visitor has given to a game's Check. It outlasts a visit to another screen.
import { useState } from 'preact/hooks';
import { folderOf, type Folder } from '../../../dropped.js';
import { useScreen } from '../../../screen.js';

/** Two files that came with one name. The numbered one is in `files` only if both are kept. */
export interface Twin {
  readonly name: string;
  readonly numbered: string;
}

export interface Given {
  readonly pasted: string;
  /** The names of all the files that were dropped. */
  readonly files: readonly string[];
  /** What the verdict is on, if there is one. */
  readonly checked?: 'paste' | 'example' | 'files';
  /** The file whose report is shown. */
  readonly chosen?: string;
  /** The files of the latest drop whose names were taken. */
  readonly twins?: readonly Twin[];
}

export type Change = (given: Given) => Partial<Given>;

const byGame = new Map<string, Given>();

export function useGiven(gameName: string): [Given, (change: Change) => void] {
  const latest = (): Given => byGame.get(gameName) ?? { pasted: '', files: [] };
  const [given, setGiven] = useState(latest);
  const apply = (change: Change): void => {
    byGame.set(gameName, { ...latest(), ...change(latest()) });
    setGiven(latest());
  };
  return [given, apply];
}

/** Where the outputs that are given to this game's Check are kept. */
export function useOutputFolder(): Folder {
  return folderOf(useScreen().place.game.name, 'FILE');
}
