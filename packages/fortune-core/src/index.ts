export { HouseOfFortune } from './house.js';
export { boardAfter, playRounds, playSeries } from './play.js';
export type { Move, Rounds, RoundsSettings, Series } from './play.js';
export { Player } from './player.js';
export { BOARD_SIZE } from './rules.js';
export { DEFAULTS, LIMITS, NAMES } from './settings.js';
export type { Settings } from './settings.js';
export { renderRounds, renderSeries } from './text.js';
