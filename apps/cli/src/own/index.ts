// All that a game file needs. It is loaded only for one.
export { gameOfPart, heart } from '@oddsmith/game/rules';
export { describeGame, loadGame } from './load.js';
export { readSource } from './read.js';
export { watched } from './watchdog.js';
