// Work that can take long, by name, so that it can be sent to a worker and stopped there.
import { gameLengths } from '@oddsmith/fortune-core';
import { advise, type Policy } from '@oddsmith/love-core';
import { answerSpans, type SpanRequest, type StartWorker } from '@oddsmith/montecarlo';
import { playFortune, solveFortune, type FortuneSimulate, type FortuneSolve } from './fortune.js';
import { InputError } from './input.js';
import { loveSolved, solveLove, type City, type LoveSolve, type LoveSolved } from './love.js';
import { simulationFor, type Job } from './simulate.js';

type OnProgress = (done: number) => void;

const TASKS = {
  playFortune,
  fortuneLengths: (task: { request: FortuneSimulate; trials: number }): number[] =>
    gameLengths(task.request, task.trials),
  solveFortune: (task: { request: FortuneSolve; mostBytes: number }, onProgress: OnProgress) =>
    solveFortune(task.request, { mostBytes: task.mostBytes, onProgress }),
  solveLove: (request: LoveSolve, onProgress: OnProgress): LoveSolved =>
    loveSolved(request, solveLove(request, { onProgress })),
  mapLove(request: LoveSolve, onProgress: OnProgress): { solved: LoveSolved; wins: number[][] } {
    const solution = solveLove(request, { onProgress });
    return { solved: loveSolved(request, solution), wins: advise(solution.policy).wins };
  },
  lovePolicy: (city: City, onProgress: OnProgress): Policy =>
    solveLove(city, { onProgress }).policy,
};

type Tasks = typeof TASKS;
type TaskMessage = { task: keyof Tasks; argument: never };
type Reply = { progress: number } | { result: unknown } | { error: string; field?: string };

/** The whole of a worker: returns what to do with each message that it gets. */
export function serve(send: (reply: unknown) => void): (message: unknown) => void {
  const answer = answerSpans(simulationFor);
  const reply = (message: Reply): void => send(message);
  return (data) => {
    const message = data as TaskMessage | SpanRequest<Job>;
    if ('span' in message) return send(answer(message));
    try {
      reply({ result: TASKS[message.task](message.argument, (progress) => reply({ progress })) });
    } catch (error) {
      reply({ error: (error as Error).message, field: (error as Partial<InputError>).field });
    }
  };
}

export interface TaskOptions {
  readonly startWorker: StartWorker;
  /** Stops the worker, and rejects with the signal's reason. */
  readonly signal: AbortSignal;
  readonly onProgress?: OnProgress;
}

export function runTask<Name extends keyof Tasks>(
  task: Name,
  argument: Parameters<Tasks[Name]>[0],
  { startWorker, signal, onProgress }: TaskOptions,
): Promise<ReturnType<Tasks[Name]>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const end = (settle: () => void): void => {
      signal.removeEventListener('abort', abort);
      worker.stop();
      settle();
    };
    const abort = (): void => end(() => reject(signal.reason));
    const worker = startWorker({
      failure: (reason) => end(() => reject(new Error(`The worker died: ${reason}`))),
      message(data) {
        const reply = data as Reply;
        if ('progress' in reply) onProgress?.(reply.progress);
        else if ('result' in reply) end(() => resolve(reply.result as ReturnType<Tasks[Name]>));
        else
          end(() =>
            reject(reply.field ? new InputError(reply.field, reply.error) : new Error(reply.error)),
          );
      },
    });
    signal.addEventListener('abort', abort);
    worker.send({ task, argument });
  });
}

/** The job for a request. The optimal Love player is solved here once, and not by every worker. */
export async function prepareJob(request: Job['request'], options: TaskOptions): Promise<Job> {
  const needsPolicy = request.game === 'love' && request.strategy === 'optimal';
  return {
    request,
    policy: needsPolicy ? await runTask('lovePolicy', request, options) : undefined,
  };
}
