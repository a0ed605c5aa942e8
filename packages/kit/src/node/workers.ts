// Both ends of a worker thread.
import type { StartWorker } from '@oddsmith/montecarlo';
import { nodeWorkers } from '@oddsmith/montecarlo/node';
import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import { serve } from '../workers.js';

/** Starts threads that run the file at `path`, which must call `serveThread`. */
export function threadsOf(path: string): StartWorker {
  return nodeWorkers(pathToFileURL(path));
}

export function serveThread(find: Parameters<typeof serve>[0]): void {
  parentPort?.on(
    'message',
    serve(find, (reply) => parentPort?.postMessage(reply)),
  );
}
