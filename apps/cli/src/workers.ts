import type { StartWorker } from '@oddsmith/montecarlo';
import { nodeWorkers } from '@oddsmith/montecarlo/node';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const startWorker: StartWorker = (events) =>
  nodeWorkers(pathToFileURL(join(__dirname, 'worker.js')))(events);
