import type { Views } from '../../view.js';
import { LeaguePlay } from './play.js';
import { LeagueSimulate } from './simulate.js';
import { LeagueSolve } from './solve.js';

const FILES = {
  results: { example: 'examples/results.csv' },
  squads: { example: 'examples/squads.csv' },
  deduct: { hint: 'Everton=8' },
  assume: { hint: 'Arsenal 2-1 Chelsea' },
  columns: { hint: 'home=Heim,away=Gast' },
  teams: { hint: 'names, or how many' },
  alias: { hint: 'A=B;C=D' },
};

export const VIEWS: Views = {
  play: { fields: FILES, Result: LeaguePlay },
  simulate: { fields: { ...FILES, trials: { initial: '2,000' } }, Result: LeagueSimulate },
  solve: { fields: FILES, Result: LeagueSolve },
};
