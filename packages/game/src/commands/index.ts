// What the apps need to run a game of one's own. It is not for other programs, and may change.
export { Fault, faultAt, MEMBERS } from '../rules/faults.js';
export { watchdog, COUNTER, unguarded } from '../rules/guard.js';
export {
  load,
  placesOf,
  type Known,
  type Module,
  type Runtime,
  type Source,
} from '../rules/load.js';
export { gameOfPart, ownGame, withoutCode } from './own-game.js';
export type { Played } from '../simulate/play.js';
export { hintText } from './story.js';
