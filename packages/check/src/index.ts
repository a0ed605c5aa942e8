export { tallyText, verdictText, type Checked } from './commands/text.js';
export { LARGEST_OUTPUT, withCheck } from './commands/verb.js';
export { FORTUNE_CHECKER } from './fortune/checker.js';
export { LOVE_CHECKER } from './love/checker.js';
