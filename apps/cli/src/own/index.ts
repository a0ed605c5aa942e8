// All that a game file needs on the main thread. It is loaded only for one.
export { describeGame } from './load.js';
export { readSource } from './read.js';
export { watched } from './watchdog.js';
