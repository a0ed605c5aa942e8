import type { Params } from '../../address.js';
import type { Views } from '../../view.js';
import { Club, SCALE } from './clubs.js';
import { FootballPlay } from './play.js';
import { FootballSimulate } from './simulate.js';
import { FootballSolve } from './solve.js';

const FORMATION = { hint: 'attack, midfield, defence' };
const CLUB = { hint: 'from the squads', Control: Club };

const TEAMS = {
  team1: FORMATION,
  team2: FORMATION,
  ratings1: { hint: 'such as 80-89' },
  ratings2: { hint: 'blank: any level' },
  squads: {
    example: 'examples/squads.csv',
    dependents: ({ squads }: Params) => (squads ? [] : ['club1', 'club2']),
  },
  scale: SCALE,
  club1: CLUB,
  club2: CLUB,
};

export const VIEWS: Views = {
  play: { fields: { ...TEAMS, n: { initial: '10' } }, progress: 'day', Result: FootballPlay },
  simulate: {
    fields: { ...TEAMS, n: { initial: '1' }, trials: { initial: '100,000' } },
    Result: FootballSimulate,
  },
  solve: { fields: TEAMS, Result: FootballSolve },
};
