// What a game is. The terminal, the page and the tests know a game through these types alone.
import type { StartWorker } from '@oddsmith/montecarlo';
import type { Table } from './output/csv.js';
import type { Style } from './output/layout.js';
import type { Problem } from './settings/problem.js';
import type { Declared, Texts } from './settings/setting.js';
import type { Trials } from './simulate/trials.js';

export interface Game {
  /** As it is typed, and as JSON has it. */
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** Its place in help and on the page. Games without one come last. */
  readonly order?: number;
  /** The whole rules, a paragraph each. */
  readonly rules?: readonly string[];
  readonly verbs: Readonly<Record<string, Verb>>;
  /** Work that its verbs send to a worker, where it can be stopped. */
  readonly tasks?: Readonly<Record<string, Task<never, unknown>>>;
  /** For a game that is not in the list: what a worker needs to make it again. */
  readonly source?: { readonly file: string };
  readonly sample?: Sample;
}

export interface Verb<Settings = object, Data = object> {
  readonly about: string;
  /** Arguments that help shows, and a test runs. */
  readonly example: string;
  readonly settings: Declared<Settings>;
  run(settings: Settings, work: Work): Data | Promise<Data>;
  /** The lines under the heading. They are not shown if the verb has told its story through the host. */
  text?(data: Data, settings: Settings, style: Style): string[];
  /** The main table, which is the CSV. */
  table(data: Data, settings: Settings): Table;
  /** The figures that `--vary` sets side by side. */
  figures?(data: Data): Figure[];
  /** Whether the result is bad news that a script should notice. */
  failed?(data: Data): boolean;
  /** Set by `simulateVerb`, for workers and for `merge`. */
  readonly trials?: Trials;
}

export interface Figure {
  readonly name: string;
  readonly text: string;
}

/** A small case in which play, simulate and solve answer the same question, for the tests. */
export interface Sample {
  /** Each verb takes those of these that it knows. */
  readonly texts: Texts;
  /** What a person types in `play`. */
  readonly typed?: string;
  /** The outcome that a result of `play` counts as. Left out where `solve` answers another question. */
  outcomeOf?(played: object): string;
  /** Each outcome's chance, where a result of `solve` does not list them as `outcomes`. */
  chancesOf?(solved: object): { name: string; probability: number }[];
}

/** A verb of a game with its settings, read and checked. */
export interface Command<Settings = object> {
  readonly game: Game;
  readonly verbName: string;
  readonly verb: Verb<Settings>;
  readonly settings: Settings;
  /** What was typed. */
  readonly texts: Texts;
  /** What the user should know of their settings, though the command can run. */
  readonly notices: readonly Problem[];
  /** With `--vary`: the setting's name, and a command for each of its values. */
  readonly vary?: { readonly name: string; readonly runs: readonly Command<Settings>[] };
}

export interface Result<Data = object, Settings = object> {
  readonly command: Command<Settings>;
  readonly data: Data;
}

/** What the terminal or the page lends to a verb. */
export interface Host {
  readonly signal: AbortSignal;
  readonly startWorker: StartWorker;
  readonly cores: number;
  /** The memory that a solver may take. */
  readonly mostBytes: number;
  /** Leave the calling thread free, as a page must. */
  readonly workersOnly?: boolean;
  /** `done` is from 0 to 1. A simulation adds its count of trials, and can make its result so far. */
  progress(done: number, partial?: { readonly trials: number; data(): object }): void;
  notice(message: string): void;
  /** Says how long the work took. */
  timing(message: string): void;
  tell(line: string): void;
  /** The next piece of typed text, or null at the end of input. */
  ask(): Promise<string | null>;
  readonly files: Files;
}

/** The user's files: those of the machine, or those that were dropped on the page. */
export interface Files {
  /** The files that some names stand for. A folder stands for all that is in it. */
  list(names: readonly string[]): Promise<string[]>;
  /** Rejects with an InputError that names the file. `savedAt` is in seconds since 1970. */
  read(name: string, mostBytes: number): Promise<{ bytes: Uint8Array; savedAt: number }>;
  run(request: RunRequest): Promise<Ran>;
}

export interface RunRequest {
  /** Has `{}` for the file. */
  readonly command: string;
  readonly file: string;
  readonly input: string;
  readonly seconds: number;
  readonly mostBytes: number;
  readonly signal: AbortSignal;
}

export interface Ran {
  readonly bytes: Uint8Array;
  readonly savedAt: number;
  /** The end of what it wrote to stderr. */
  readonly errors: string;
  readonly ending: 'done' | 'crash' | 'flood' | 'time-limit' | 'unstarted';
  /** Its exit code or signal. */
  readonly detail: string;
}

export interface TaskContext {
  readonly mostBytes: number;
  onProgress(done: number): void;
}

export type Task<Argument, Answer> = (
  argument: Argument,
  context: TaskContext,
) => Answer | Promise<Answer>;

/** The host, as one running command sees it. */
export interface Work extends Host {
  readonly command: Command;
  /** Runs one of the game's `tasks`. */
  inWorker<Argument, Answer>(task: Task<Argument, Answer>, argument: Argument): Promise<Answer>;
}

/** Only infers the types of a verb's settings and data. */
export function defineVerb<Settings extends object, Data extends object>(
  verb: Verb<Settings, Data>,
): Verb<Settings, Data> {
  return verb;
}
