// What the apps need to run a game of one's own. It is not for other programs, and may change.
export { Fault, faultAt, MEMBERS } from './faults.js';
export { heart, PULSE, unguarded } from './guard.js';
export { load, placesOf, type Module, type Runtime, type Source } from './load.js';
export { gameOfPart, ownGame, type Known } from './own-game.js';
export type { Played } from './play.js';
export { hintText } from './story.js';
