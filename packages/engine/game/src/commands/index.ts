// What the apps need to run a game of one's own. It is not for other programs, and may change.
export { Fault, faultAt } from '../rules/faults.js';
export { watchdog, COUNTER, unguarded } from '../rules/guard.js';
export { load, type Known, type Module, type Runtime, type Source } from '../rules/load.js';
export { MOST_SECONDS, outOfMemory, stuckInMember, stuckLoading } from '../rules/stuck.js';
export { gameOfPart, ownGame, withoutCode } from './own-game.js';
export type { Played } from '../simulate/play.js';
export { hintText } from './story.js';
export { adviceRows, policyRows, simulatedRows, solvedRows, type OwnSimulated } from './rows.js';
export { averagesLines, HOW_TO_GET_RATES, leadOf, marginalMeanLines, rateFigures } from './text.js';
export { turningPoints } from './turning-points.js';
export { caveatPhrases } from '../exact/doubts.js';
export type { OwnSolved } from '../exact/result.js';
