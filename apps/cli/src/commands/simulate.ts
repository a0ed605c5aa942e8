import {
  prepareJob,
  readEffort,
  simulate,
  withCommas,
  type SimulateRequest,
} from '@oddsmith/commands';
import { availableParallelism } from 'node:os';
import { onInterrupt, print, withWorkers, type Context } from '../context.js';
import { rate } from '../progress.js';
import { notice } from '../streams.js';

export async function runSimulation(context: Context, request: SimulateRequest): Promise<void> {
  const effort = readEffort(context.input, request, availableParallelism());
  context.accept();
  const signal = onInterrupt();
  const job = await withWorkers((options) => prepareJob(request, options)).catch(
    (error: unknown) => {
      // Interrupted before the first trial, the result is a count of none.
      if (signal.aborted) return { request };
      throw error;
    },
  );
  const { result, engine, seconds } = await withWorkers(async ({ startWorker }, progress) => {
    const onProgress = (counted: number, planned: number): void =>
      progress.show(counted / planned, counted);
    return {
      ...(await simulate(job, effort, { startWorker, signal, onProgress })),
      seconds: progress.seconds,
    };
  });
  print(context, result);
  const speed = `${seconds.toFixed(2)} s, ${rate(result.trials, seconds)}, ${engine} engine`;
  notice(
    `${result.complete ? 'Counted' : 'Interrupted after'} ${withCommas(result.trials)} in ${speed}.`,
  );
}
