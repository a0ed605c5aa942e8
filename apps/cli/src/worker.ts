import { serve, type Game, type GameAddress } from '@oddsmith/game/kit';
import type { Source } from '@oddsmith/game/rules';
import { gameNamed } from '@oddsmith/games';
import { parentPort } from 'node:worker_threads';

/** For a game file, the first message brings the memory that the watchdog reads. */
let pulse: Int32Array | undefined;

async function find({ name, source }: GameAddress): Promise<Game | undefined> {
  if (!source) return gameNamed(name);
  const { heart, loadGame } = await import('./own/index.js');
  heart.pulse = pulse ?? heart.pulse;
  return loadGame(source as Source);
}

const handle = serve(find, (reply) => parentPort?.postMessage(reply));
parentPort?.on('message', (message) =>
  'pulse' in message ? (pulse = message.pulse) : handle(message),
);
