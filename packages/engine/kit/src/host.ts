import type { StartWorker } from '@oddsmith/montecarlo';
import type { Message } from './settings/message.js';

/** The services that the terminal or the page provides to a verb. */
export interface Host {
  readonly signal: AbortSignal;
  readonly startWorker: StartWorker;
  readonly cores: number;
  /** The memory that a solver may take. */
  readonly mostBytes: number;
  /** Run all work in workers, so that the page's main thread stays responsive. */
  readonly workersOnly?: boolean;
  /** `done` is from 0 to 1. A simulation also passes its trial count and its result so far. */
  progress(done: number, partial?: { readonly trials: number; data(): object }): void;
  /** Reports progress as text, for work whose total size is not known yet. */
  found(text: string): void;
  notice(message: Message): void;
  /** Says how long the work took. */
  timing(message: string): void;
  tell(line: string): void;
  /** The next piece of typed text, or null at the end of input. */
  ask(options?: readonly string[]): Promise<string | null>;
  /** Whether a person types the answers, a line at a time. */
  isInteractive(): boolean;
  readonly files: Files;
}

/** The user's files: those of the machine, or those that were dropped on the page. */
export interface Files {
  /** Expands names into a list of files. A folder expands to all the files in it. */
  list(names: readonly string[]): Promise<string[]>;
  /** Rejects with an InputError that names the file. `savedAt` is in seconds since 1970. */
  read(name: string, mostBytes: number): Promise<{ bytes: Uint8Array; savedAt: number }>;
}

export interface TaskContext {
  readonly mostBytes: number;
  onProgress(done: number): void;
  /** Forwarded to `Host.found`. */
  onFound?(text: string): void;
}

export type Task<Argument, Answer> = (
  argument: Argument,
  context: TaskContext,
) => Answer | Promise<Answer>;
