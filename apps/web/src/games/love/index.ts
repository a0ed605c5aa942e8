import { whole } from '@oddsmith/kit';
import { DEFAULTS } from '@oddsmith/love-core';
import type { Views } from '../../view.js';
import { LovePlay } from './play.js';
import { LoveSimulate } from './simulate.js';
import { LoveSolve } from './solve.js';

/** Past these, squares are too small to tap, or the address too long to share. */
const MOST = { size: 12, turns: 30 };

export const VIEWS: Views = {
  play: {
    fields: {
      size: {
        initial: String(DEFAULTS.size),
        kind: whole(1, MOST.size),
        hint: 'the city is N by N',
      },
      turns: { kind: whole(1, MOST.turns) },
      hint: { midGame: true },
    },
    fixed: { redraw: 'yes' },
    progress: 'moves',
    hasMoves: true,
    Result: LovePlay,
  },
  simulate: { fields: { strategy: false }, Result: LoveSimulate },
  solve: { Result: LoveSolve },
};
