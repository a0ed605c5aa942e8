// Long work in Web Workers: started when its settings change, and stopped when they change again.
import {
  InputError,
  prepareJob,
  readEffort,
  simulate,
  type Effort,
  type Input,
  type Simulated,
  type SimulateRequest,
  type TaskOptions,
} from '@oddsmith/commands';
import type { StartWorker } from '@oddsmith/montecarlo';
import { useEffect, useRef, useState } from 'preact/hooks';

const REDRAW_MS = 150;
const MOST_THREADS = 16;

const startWorker: StartWorker = (events) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = (event) => events.message(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    events.failure(event.message ?? 'it could not be loaded');
  };
  return { send: (data) => worker.postMessage(data), stop: () => worker.terminate() };
};

export interface Progress {
  readonly status: 'running' | 'done' | 'stopped' | 'failed';
  readonly done: number;
  readonly error?: Error;
  stop(): void;
  again(): void;
}

export interface Work<T> extends TaskOptions {
  /** Shows a result in part. It is made only if the page is due to be drawn again, or `now` is set. */
  show(partial: () => T, now?: boolean): void;
}

type State<T> = Pick<Progress, 'status' | 'done' | 'error'> & { key: string; value?: T };

export function useRun<T>(
  settings: unknown,
  work: (options: Work<T>) => Promise<T>,
  blame?: (error: InputError | undefined) => void,
): Progress & { value?: T } {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([settings, attempt]);
  const fresh: State<T> = { key, status: 'running', done: 0 };
  const [state, setState] = useState(fresh);
  const controller = useRef<AbortController | undefined>(undefined);

  useEffect(() => {
    const own = (controller.current = new AbortController());
    const { signal } = own;
    let [latest, drawnAt, outdated] = [fresh, 0, false];
    const update = (change: () => Partial<State<T>>, now: boolean): void => {
      if (outdated || (!now && performance.now() - drawnAt < REDRAW_MS)) return;
      drawnAt = performance.now();
      setState((latest = { ...latest, ...change() }));
    };
    work({
      startWorker,
      signal,
      onProgress(done) {
        latest = { ...latest, done };
        update(() => ({}), false);
      },
      show: (partial, now = false) => update(() => ({ value: partial() }), now),
    }).then(
      (value) => update(() => ({ value, status: signal.aborted ? 'stopped' : 'done' }), true),
      (error: Error) => {
        if (error instanceof InputError && !outdated) blame?.(error);
        update(() => (signal.aborted ? { status: 'stopped' } : { status: 'failed', error }), true);
        // Work that ran beside the part that failed ends with it.
        own.abort();
      },
    );
    return () => {
      outdated = true;
      own.abort();
      blame?.(undefined);
    };
  }, [key]);

  return {
    ...(state.key === key ? state : fresh),
    stop: () => controller.current?.abort(),
    again: () => setAttempt(attempt + 1),
  };
}

export interface Trials<Request extends SimulateRequest = SimulateRequest> {
  readonly request: Request;
  readonly effort: Effort;
}

export function trialsOf<Request extends SimulateRequest>(
  read: (input: Input) => Request,
  input: Input,
): Trials<Request> {
  const request = read(input);
  return {
    request,
    effort: readEffort(input, request, Math.min(MOST_THREADS, navigator.hardwareConcurrency || 2)),
  };
}

/** Runs trials, showing the counts as they come in. Stopped, it returns what it has counted. */
export async function runTrials(
  { request, effort }: Trials,
  work: Work<Simulated>,
): Promise<Simulated> {
  const job = await prepareJob(request, { ...work, onProgress: undefined });
  const { result } = await simulate(job, effort, {
    ...work,
    workersOnly: true,
    onProgress(counted, planned, soFar) {
      work.show(soFar);
      work.onProgress?.(counted / planned);
    },
  });
  return result;
}
