// Long work in Web Workers: started when its settings change, and stopped when they change again.
import { commandLine, InputError, runCommand, settingsIn } from '@oddsmith/kit';
import type { Command, Host, Message, Problem, Result, Varied } from '@oddsmith/kit';
import { useEffect, useRef, useState } from 'preact/hooks';
import { filesFor, filesVersion } from './dropped.js';
import { pageHost } from './host.js';

const REDRAW_MS = 150;
const MOST_KEPT = 12;
const SILENCE = { ms: 30_000, text: 'No progress for 30 s. It may be stuck, or out of memory.' };

export interface Progress {
  readonly status: 'running' | 'done' | 'stopped' | 'failed';
  readonly done: number;
  /** What has been found so far, while the size of the work is not known. */
  readonly found?: string;
  readonly error?: Error;
  readonly notices: readonly Message[];
  /** What the result itself says may be wrong with it. */
  readonly warnings: readonly string[];
  stop(): void;
  again(): void;
}

export interface Run<T> extends Progress {
  /** While a simulation runs, or once it is stopped, this is what it has counted. */
  readonly value?: T;
}

type State<T> = Omit<Run<T>, 'stop' | 'again' | 'warnings'> & { readonly key: string };
type Blame = (problems: readonly Problem[]) => void;

/** Runs that ended or were stopped. Coming back to one shows it, and does not start it again. */
const kept = new Map<string, State<unknown>>();

function keep(state: State<unknown>): void {
  kept.set(state.key, state);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
}

/** Stopped runs that are on the screen, each as the way to start it again. */
const restarts = new Set<() => void>();

/** For when the visitor asks anew. What they stopped before is then no longer in the way. */
export function forgetStopped(): void {
  for (const [key, { status }] of kept) if (status === 'stopped') kept.delete(key);
  for (const restart of restarts) restart();
}

export function isCutShort({ command, data }: Result): boolean {
  if (!command.vary) return 'complete' in data && data.complete === false;
  const { runs } = data as Varied;
  return runs.length < command.vary.runs.length || runs.some(isCutShort);
}

/** `key` must say all that the work depends on. */
export function useRun<T>(key: string, work: (host: Host) => Promise<T>, blame?: Blame): Run<T> {
  const fresh: State<T> = { key, status: 'running', done: 0, notices: [] };
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState(fresh);
  const controller = useRef<AbortController | undefined>(undefined);

  useEffect(() => {
    const earlier = kept.get(key) as State<T> | undefined;
    setState(earlier ?? fresh);
    if (earlier) return undefined;
    const own = new AbortController();
    controller.current = own;
    let latest = fresh;
    let drawnAt = 0;
    let isOutdated = false;
    const draw = (change: Partial<State<T>>): void => {
      if (isOutdated) return;
      drawnAt = performance.now();
      latest = { ...latest, ...change };
      setState(latest);
      if (latest.status === 'done' || latest.status === 'stopped') keep(latest);
    };
    let silence: ReturnType<typeof setTimeout> | undefined;
    const hear = (): void => {
      clearTimeout(silence);
      silence = setTimeout(
        () => latest.status === 'running' && draw({ found: SILENCE.text }),
        SILENCE.ms,
      );
    };
    hear();
    const host = pageHost({
      signal: own.signal,
      notice: (message) => draw({ notices: [...latest.notices, message] }),
      progress(done, partial) {
        hear();
        if (done === 0 || performance.now() - drawnAt < REDRAW_MS) return;
        draw({ done, found: undefined, ...(partial && { value: partial.data() as T }) });
      },
      found(found) {
        hear();
        if (performance.now() - drawnAt >= REDRAW_MS) draw({ found });
      },
    });
    work(host).then(
      (value) => draw({ value, status: own.signal.aborted ? 'stopped' : 'done' }),
      (error: Error) => {
        if (error instanceof InputError && !isOutdated) blame?.(error.problems);
        draw(
          own.signal.aborted
            ? { status: 'stopped' }
            : { status: 'failed', error, value: undefined },
        );
      },
    );
    return () => {
      isOutdated = true;
      clearTimeout(silence);
      own.abort();
      if (latest.status === 'failed') blame?.([]);
    };
  }, [key, attempt]);

  const shown = state.key === key ? state : ((kept.get(key) as State<T> | undefined) ?? fresh);
  const again = (): void => {
    kept.delete(key);
    setAttempt(attempt + 1);
  };
  useEffect(() => {
    if (shown.status === 'stopped') restarts.add(again);
    return () => void restarts.delete(again);
  });
  return {
    ...shown,
    warnings: (shown.value as Partial<Progress> | undefined)?.warnings ?? [],
    stop: () => controller.current?.abort(),
    again,
  };
}

export function keyOf(command: Command): string {
  const readsFiles = settingsIn(command.verb.settings).some(
    ({ name, kind }) => kind.isFile && command.texts[name],
  );
  return JSON.stringify([
    command.game.source,
    commandLine(command),
    readsFiles ? filesVersion() : 0,
  ]);
}

export interface CommandRun<Data> extends Run<Data> {
  readonly command: Command;
  readonly result?: Result;
}

/** Runs a command, once it `isWanted`. A simulation that has counted nothing has no value. */
export function useCommand<Data extends object>(
  command: Command,
  blame?: Blame,
  isWanted: boolean = true,
): CommandRun<Data> {
  const run = useRun(
    isWanted ? keyOf(command) : 'nothing',
    async (host) => {
      if (!isWanted) return undefined;
      return (await runCommand(command, { ...host, files: filesFor(command) })).data as Data;
    },
    blame,
  );
  const value =
    (run.value as { trials?: number } | undefined)?.trials === 0 ? undefined : run.value;
  const result = value && { command, data: value };
  // Work may finish just as it is told to stop.
  const isWhole =
    run.status === 'stopped' && result && !isCutShort(result) && command.verbName !== 'play';
  return { ...run, ...(isWhole && { status: 'done' }), value, command, result };
}

/** Several runs as one, which is only as far as the slowest. */
export function together(runs: readonly Progress[]): Progress {
  const worst = (['running', 'stopped', 'failed'] as const).find((status) =>
    runs.some((run) => run.status === status),
  );
  const unfinished = runs.filter((run) => run.status !== 'done');
  return {
    status: worst ?? 'done',
    done: Math.min(
      1,
      ...unfinished.filter((run) => run.status !== 'failed').map((run) => run.done),
    ),
    error: runs.find((run) => run.error)?.error,
    notices: runs.flatMap((run) => run.notices),
    warnings: runs.flatMap((run) => run.warnings),
    stop: () => runs.forEach((run) => run.stop()),
    again: () => (worst ? unfinished : runs).forEach((run) => run.again()),
  };
}
