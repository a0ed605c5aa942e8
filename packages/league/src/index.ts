// What Oddsmith's apps take from the league. It is not for other programs, and may change.
export { SQUAD_FILE_TEAMS, type OwnClubs } from './commands/own-clubs.js';
export type { LeagueSettings } from './commands/settings.js';
export { placeShare, FORECAST_CAVEAT, type SeasonsSimulated } from './commands/text.js';
export { league, loadLeague } from './commands/verbs.js';
export { FORECAST, type Forecast } from './model/constants.js';
export { fitLevels } from './model/fit.js';
export type { League, Played } from './model/league.js';
export { solveLeague, type LeagueSolution } from './model/solve.js';
export type { Season } from './season/play.js';
export { createLeagueSimulation, type Prospect } from './season/simulate.js';
