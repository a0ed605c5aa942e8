import { createRng } from '@oddsmith/rng';
import { Match } from '../src/play.js';
import { DEFAULTS } from '../src/settings.js';

const input = process.stdin.setEncoding('utf8')[Symbol.asyncIterator]();
const interrupted = new Promise<null>((end) => process.on('SIGINT', () => end(null)));
const typed = async (): Promise<string | null> => (await input.next()).value ?? null;

console.log(`Love Triangle (seed ${DEFAULTS.seed})`);
await new Match(createRng(DEFAULTS.seed), {
  ask: () => Promise.race([typed(), interrupted]),
  tell: console.log,
}).run();
process.exit();
