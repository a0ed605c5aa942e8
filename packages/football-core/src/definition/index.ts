export { oddsTexts, restText } from '../text.js';
export { summarize, topScorers } from '../play.js';
export { scoreGrid } from './scores.js';
export type { SideSettings } from './settings.js';
export {
  football,
  gameFigures,
  type GameSolved,
  type Ranked,
  type TournamentsSimulated,
} from './tournament.js';
export { FORECAST, type Forecast } from '../constants.js';
export { league, loadLeague, type LeagueSettings, type SeasonsSimulated } from './league/verbs.js';

export { placeShare, UNKNOWN } from './league/text.js';
export { learn } from '../league/learn.js';
export type { League, Played } from '../league/league.js';
export type { Season } from '../league/play.js';
export { createLeagueSimulation, type Prospect } from '../league/simulate.js';
export { solveLeague, type LeagueSolution } from '../league/solve.js';
