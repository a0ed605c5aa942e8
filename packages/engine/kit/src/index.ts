// What Oddsmith's games and apps share, in Node and in a browser.
export { readCommand, runCommand, workFor } from './command.js';
export { decode, UNDECODED } from './decode.js';
export { canonicalJson, digestOf } from './digest.js';
export * from './game.js';
export * from './host.js';
export * from './library.js';
export { isNumberName, numberNamesIn } from './outcome-names.js';
export { commandLine, quotedForShell, shellWord } from './output/command-line.js';
export * from './output/csv.js';
export * from './output/layout.js';
export * from './output/views.js';
export { merge } from './parts/merge.js';
export { readPart, type FindGame, type Json, type Part } from './parts/read.js';
export { blame } from './refusal.js';
export * from './settings/help.js';
export * from './settings/kinds.js';
export * from './settings/message.js';
export * from './settings/seed.js';
export * from './settings/near.js';
export * from './settings/problem.js';
export { readSettings } from './settings/read.js';
export * from './settings/setting.js';
export * from './settings/typed.js';
export * from './simulate/lengths.js';
export {
  countLine,
  decimalsFor,
  intervalText,
  shareText,
  simulatedFigures,
} from './simulate/text.js';
export { simulated } from './simulate/trials.js';
export type { Summarizer, Running, Simulated, Summary, Trials } from './simulate/trials.js';
export { rateText, simulateVerb } from './simulate/verb.js';
export { boundText, decimalsWithin, solvedFigures, solveVerb } from './solve-verb.js';
export type { Solved, Solver } from './solve-verb.js';
export { chanceOfSome, figureNames, oneFigure, type OneFigure } from './vary/figure.js';
export { BETWEEN_SETTINGS, VARY } from './vary/read.js';
export { variedValue, type Varied } from './vary/run.js';
export { errorOf, failureOf, runTask, serve, type Failure, type GameAddress } from './workers.js';
