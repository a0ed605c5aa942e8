// What Oddsmith's checker builds on. It is not for other programs, and may change.
export { positionOf, totalOf, type Position } from './position.js';
export { coinsAfter, emptyBoard, OUT, rulesOf, take, TOTALS, USUAL_RULES } from './rules.js';
export { waysToRoll, type Effect, type Rules } from './rules.js';
export { DEFAULTS, sum } from './settings.js';
export { simulationAt } from './simulate/simulate.js';
