import { serve } from '@oddsmith/game/kit';
import { gameNamed } from '@oddsmith/games';
import { parentPort } from 'node:worker_threads';

parentPort?.on(
  'message',
  serve(
    ({ name }) => gameNamed(name),
    (reply) => parentPort?.postMessage(reply),
  ),
);
