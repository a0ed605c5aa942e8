// Starts Node worker threads, and answers requests inside them.
import type { StartWorker } from '@oddsmith/montecarlo';
import { nodeWorkers } from '@oddsmith/montecarlo/node';
import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import { serve } from '../workers.js';

/** On Node 20 workers do not inherit tsx, so a worker run from source must register it first. */
function underTsx(path: string): URL {
  const [api, script] = [import.meta.resolve('tsx/esm/api'), pathToFileURL(path)].map((url) =>
    JSON.stringify(url),
  );
  const code = `import { register } from ${api}; register(); await import(${script});`;
  return new URL(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** Starts threads that run the file at `path`, which must call `serveThread`. */
export function threadsOf(path: string): StartWorker {
  return nodeWorkers(path.endsWith('.ts') ? underTsx(path) : pathToFileURL(path));
}

export function serveThread(find: Parameters<typeof serve>[0]): void {
  parentPort?.on(
    'message',
    serve(find, (reply) => parentPort?.postMessage(reply)),
  );
}
