// The page as a host: what it lends to a verb.
import type { GameAddress, Host } from '@oddsmith/kit';
import type { StartWorker } from '@oddsmith/montecarlo';
import { filesIn } from './dropped.js';
import { startSandboxed } from './own/sandbox.js';
import workerUrl from './worker.ts?entry';

const MOST_THREADS = 16;
/** A tab can count on far less memory than a terminal. */
export const MOST_BYTES = 1e9;

const startPlain: StartWorker = (events) => {
  const worker = new Worker(workerUrl, { type: 'module' });
  worker.onmessage = (event) => events.message(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    events.failure(event.message ?? 'it could not be loaded');
  };
  return { send: (data) => worker.postMessage(data), stop: () => worker.terminate() };
};

/** A worker's first message names its game. One that brings its own code goes to the sandbox. */
const startWorker: StartWorker = (events) => {
  let worker: ReturnType<StartWorker> | undefined;
  return {
    send(data) {
      const { game, job } = data as { game?: GameAddress; job?: { game: GameAddress } };
      worker ??= ((game ?? job?.game)?.source ? startSandboxed : startPlain)(events);
      worker.send(data);
    },
    stop: () => worker?.stop(),
  };
};

export function pageHost(own: Pick<Host, 'signal' | 'progress' | 'found' | 'notice'>): Host {
  return {
    startWorker,
    cores: Math.min(MOST_THREADS, navigator.hardwareConcurrency || 2),
    mostBytes: MOST_BYTES,
    workersOnly: true,
    timing() {},
    tell() {},
    ask: async () => null,
    isInteractive: () => false,
    // Work that reads files must say whose they are, with `filesFor`.
    files: filesIn(() => undefined),
    ...own,
  };
}
