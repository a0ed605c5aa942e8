import { threadsOf } from '@oddsmith/kit/node';
import type { StartWorker } from '@oddsmith/montecarlo';
import { join } from 'node:path';

export const startWorker: StartWorker = (events) => threadsOf(join(__dirname, 'worker.js'))(events);
