// Views that work for any game, from what its verbs declare and return.
import type { Views } from '../../view.js';
import { DefaultPlay } from './play.js';
import { DefaultSimulate } from './simulate.js';
import { DefaultSolve } from './solve.js';

export const VIEWS: Views = {
  play: { Result: DefaultPlay, progress: ['typed'] },
  simulate: { Result: DefaultSimulate },
  solve: { Result: DefaultSolve },
};
