import { gameNamed } from '@oddsmith/catalog';
import type { Source } from '@oddsmith/game/rules';
import { serve, type Game, type GameAddress } from '@oddsmith/kit';
import { parentPort } from 'node:worker_threads';

/** For a game file, the first message brings the memory that the watchdog reads. */
let counters: Int32Array | undefined;

async function find({ name, source }: GameAddress): Promise<Game | undefined> {
  if (!source) return gameNamed(name);
  const { watchdog } = await import('@oddsmith/game/rules');
  const { loadGame } = await import('./own/load.js');
  watchdog.counters = counters ?? watchdog.counters;
  return loadGame(source as Source);
}

const handle = serve(find, (reply) => parentPort?.postMessage(reply));
parentPort?.on('message', (message) =>
  'counters' in message ? (counters = message.counters) : handle(message),
);
