export { Game } from './game.js';
export type { GameResults, GameSettings } from './game.js';
export { Match, winRateOf } from './play.js';
export type { Dialogue, MatchResults, MatchSettings } from './play.js';
export type { Point, Turn, Winner } from './rules.js';
export { DEFAULTS, LIMITS, STRATEGIES } from './settings.js';
export type { Settings, Strategy } from './settings.js';
export { formatScore } from './text.js';
