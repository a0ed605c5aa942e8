// What Oddsmith's checker builds on. It is not for other programs, and may change.
export { Match } from './play.js';
export {
  scoreTurn,
  squaredDistance,
  winnerOf,
  type Point,
  type Turn,
  type Winner,
} from './rules.js';
export { LIMITS } from './settings.js';
export { formatScore } from './text.js';
