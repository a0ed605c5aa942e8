// Views that work for any game, from what its verbs declare and return.
import type { View, Views } from '../../view.js';
import { DefaultCheck } from './check/check.js';
import { DefaultPlay } from './play.js';
import { DefaultSimulate } from './simulate.js';
import { DefaultSolve } from './solve.js';

export const VIEWS: Views = {
  play: { Result: DefaultPlay, progress: 'typed', hasMoves: true },
  simulate: { Result: DefaultSimulate },
  solve: { Result: DefaultSolve },
};

/** Its settings describe somebody's program. It chooses the files itself, but a command must have some. */
export const CHECK: View = {
  Result: DefaultCheck,
  fields: { seed: { initial: '', hint: 'blank: it is looked for' } },
  fixed: { FILE: '-' },
  unshared: 'all',
};
