export type { Chance, GameResult, Goal } from './game.js';
export { playTournament } from './play.js';
export type { Day, Gain, PlayedGame, Rest, Summary, Tournament } from './play.js';
/** The earlier name of `PlayedGame`. */
export type { PlayedGame as Game } from './play.js';
export { DEFAULTS, formationFault, LIMITS } from './settings.js';
export type { Formation, Pair, RatingRange, Settings } from './settings.js';
export { odds, rankFormations, solve } from './solve/solve.js';
export type { RankedFormation, Solution } from './solve/solve.js';
export type { Athlete, Position, Skills } from './squad.js';
export { drawTeams } from './team.js';
export type { Player, StaffMember, Team } from './team.js';
export { renderTournament } from './text.js';
export type { TextOptions } from './text.js';
export { createSimulation } from './simulate/simulate.js';
export type { Simulated, Simulation, SimulationSettings } from './simulate/simulate.js';
export { distanceBetween, leagueShares, unorderedShares } from './real-games.js';
