import { serve } from '@oddsmith/commands';
import { parentPort } from 'node:worker_threads';

parentPort?.on(
  'message',
  serve((reply) => parentPort?.postMessage(reply)),
);
