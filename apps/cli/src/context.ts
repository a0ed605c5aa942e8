import { toCsv, toJson, type Input, type Result, type TaskOptions } from '@oddsmith/commands';
import { nodeWorkers } from '@oddsmith/montecarlo/node';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Progress } from './progress.js';
import { isTerminal, notice, out } from './streams.js';
import { renderText } from './text/render.js';

export const FORMATS = ['text', 'json', 'csv'] as const;
export const INTERRUPTED = 130;

export type Format = (typeof FORMATS)[number];

/** What a command is given. */
export interface Context {
  readonly input: Input;
  readonly format: Format;
  /** Says that all input is good, and lets out the notices that waited in case it was not. */
  accept(): void;
}

const interruption = new AbortController();

function interrupt(): void {
  process.exitCode = INTERRUPTED;
  interruption.abort();
}

/** From here on, Ctrl-C aborts the signal and sets the exit code. Under npm it arrives twice. */
export function onInterrupt(): AbortSignal {
  process.off('SIGINT', interrupt).on('SIGINT', interrupt);
  return interruption.signal;
}

/** Runs long work with a progress bar, and with workers that Ctrl-C stops. */
export async function withWorkers<T>(
  work: (options: TaskOptions, progress: Progress) => Promise<T>,
): Promise<T> {
  const signal = onInterrupt();
  const progress = new Progress();
  const startWorker = nodeWorkers(pathToFileURL(join(__dirname, 'worker.js')));
  try {
    return await work({ startWorker, signal, onProgress: (done) => progress.show(done) }, progress);
  } finally {
    progress.clear();
  }
}

export function print({ format, accept }: Context, result: Result): void {
  accept();
  if (format === 'json') return out(toJson(result));
  if (format === 'text') {
    const bars = isTerminal(1);
    return out(
      `${renderText(result, { bars, colour: bars && !process.env.NO_COLOR }).join('\n')}\n`,
    );
  }
  const csv = toCsv(result);
  // The seed stands in every row, and there may be none.
  if ('seed' in result && csv.indexOf('\n') === csv.length - 1)
    notice(`No rows; the seed was ${JSON.stringify(result.seed)}.`);
  out(csv);
}
