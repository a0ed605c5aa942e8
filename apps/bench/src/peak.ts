// Loaded into a measured process with --import: reports its peak memory, in bytes, on descriptor 3.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread)
  process.on('exit', () => writeSync(3, String(1024 * process.resourceUsage().maxRSS)));
