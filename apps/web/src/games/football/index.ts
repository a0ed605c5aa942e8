import type { Views } from '../../view.js';
import { FootballPlay } from './play.js';
import { FootballSimulate } from './simulate.js';
import { FootballSolve } from './solve.js';

const TEAMS = {
  team1: { hint: 'attack first' },
  team2: { hint: 'attack first' },
  ratings1: { hint: 'such as 80-89' },
  ratings2: { hint: 'blank: any level' },
  squads: {},
  club1: { hint: 'from the squads' },
  club2: { hint: 'from the squads' },
};

export const VIEWS: Views = {
  play: { fields: { ...TEAMS, n: { initial: '10' } }, progress: ['day'], Result: FootballPlay },
  simulate: {
    fields: { ...TEAMS, n: { initial: '1' }, trials: { initial: '100,000' } },
    Result: FootballSimulate,
  },
  solve: { fields: TEAMS, Result: FootballSolve },
};
