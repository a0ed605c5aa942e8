// The protocol with a worker, which runs a game's tasks and spans (ranges of simulated trials).
import { answerSpans, type SpanRequest, type StartWorker } from '@oddsmith/montecarlo';
import type { Game } from './game.js';
import type { Host, Task, TaskContext } from './host.js';
import { InputError, type Problem } from './settings/problem.js';
import type { Running } from './simulate/trials.js';

/** All that a worker needs to find a game. */
export type GameAddress = Pick<Game, 'name' | 'source'>;

export interface Job {
  readonly game: GameAddress;
  readonly verbName: string;
  readonly settings: Running;
  readonly prepared: unknown;
}

interface TaskRequest {
  readonly game: GameAddress;
  readonly task: string;
  readonly argument: never;
  readonly mostBytes: number;
}

/** An error, as plain data that can cross between threads. */
export interface Failure {
  readonly error: string;
  readonly isRange?: boolean;
  readonly problems?: readonly Problem[];
}

type WorkerEvents = Parameters<StartWorker>[0];

type Reply = { progress: number } | { found: string } | { answer: unknown } | Failure;

export function addressOf({ name, source }: Game): GameAddress {
  return { name, source };
}

export function failureOf(error: unknown): Failure {
  return {
    error: error instanceof Error ? error.message : String(error),
    isRange: error instanceof RangeError,
    problems: error instanceof InputError ? error.problems : undefined,
  };
}

export function errorOf({ error, isRange, problems }: Failure): Error {
  if (problems) return new InputError(problems);
  return isRange ? new RangeError(error) : new Error(error);
}

/** The worker's side of the protocol. Returns the handler for incoming messages. */
export function serve(
  find: (address: GameAddress) => Game | undefined | Promise<Game | undefined>,
  send: (reply: unknown) => void,
): (message: unknown) => void {
  let game: Game | undefined;
  const runSpan = answerSpans(({ verbName, settings, prepared }: Job) => {
    const trials = game?.verbs[verbName].trials;
    if (!trials) throw new Error(`There is no simulation for ${verbName}.`);
    return trials.create(settings, prepared);
  }, send);
  const answer = async (request: TaskRequest | SpanRequest<Job>): Promise<unknown> => {
    const address = 'span' in request ? request.job?.game : request.game;
    // A game's file is reloaded for each job, since it may cache values derived from its settings.
    if (address) game = await find(address);
    if ('span' in request) return runSpan(request);
    const task = game?.tasks?.[request.task];
    if (!task) throw new Error(`There is no task ${request.task}.`);
    const context: TaskContext = {
      mostBytes: request.mostBytes,
      onProgress: (progress) => send({ progress }),
      onFound: (found) => send({ found }),
    };
    return { answer: await task(request.argument, context) };
  };
  // Replies must keep the order of the requests, even while a game is being loaded.
  let queue = Promise.resolve();
  return (message) => {
    queue = queue
      .then(() => answer(message as TaskRequest))
      .then(send)
      .catch((error) => send(failureOf(error)));
  };
}

/** Runs a task in its own worker. Aborting the host's signal stops the worker and rejects. */
export function runTask<Argument, Answer>(
  game: Game,
  task: Task<Argument, Answer>,
  argument: Argument,
  { startWorker, signal, progress, found, mostBytes }: Host,
): Promise<Answer> {
  const name = Object.keys(game.tasks ?? {}).find((key) => game.tasks?.[key] === task);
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
        if ('progress' in reply) progress(reply.progress);
        else if ('found' in reply) found(reply.found);
        else if ('answer' in reply) end(() => resolve(reply.answer as Answer));
        else end(() => reject(errorOf(reply)));
      },
    });
    signal.addEventListener('abort', abort);
    worker.send({ game: addressOf(game), task: name, argument, mostBytes });
  });
}

/** Reuses a worker for the next task, to save its start-up time. `stop` ends the idle worker. */
export function keptWorkers(startNew: StartWorker): { start: StartWorker; stop(): void } {
  let idle: { link: ReturnType<StartWorker>; user: { events: WorkerEvents } } | undefined;
  const start: StartWorker = (events) => {
    let hasAnswered = false;
    const own: WorkerEvents = {
      failure: events.failure,
      message(data) {
        hasAnswered = 'answer' in (data as object);
        events.message(data);
      },
    };
    const user = Object.assign(idle?.user ?? {}, { events: own });
    const link =
      idle?.link ??
      startNew({
        message: (data) => user.events.message(data),
        failure: (reason) => user.events.failure(reason),
      });
    idle = undefined;
    const stop = (): void => {
      if (hasAnswered && !idle) idle = { link, user };
      else link.stop();
    };
    return { send: (message) => link.send(message), stop };
  };
  return { start, stop: () => idle?.link.stop() };
}

/** Starts workers for a simulation. An error in any worker goes to `onError` and ends the run. */
export function spanWorkers(start: StartWorker, onError: (error: Error) => void): StartWorker {
  return (events) =>
    start({
      failure: events.failure,
      message(data) {
        const reply = data as Failure;
        if (!('error' in reply)) return events.message(data);
        onError(errorOf(reply));
        events.failure(reply.error);
      },
    });
}
