// The types that describe a game. The terminal, the page and the tests depend on nothing else.
import type { Host, Task } from './host.js';
import type { ResultTable } from './output/csv.js';
import type { Style } from './output/layout.js';
import type { Message } from './settings/message.js';
import type { Problem } from './settings/problem.js';
import type { Declared } from './settings/setting.js';
import type { Texts } from './settings/typed.js';
import type { Trials } from './simulate/trials.js';

export interface Game {
  /** The name used on the command line and in JSON. */
  readonly name: string;
  readonly title: string;
  /** The shell command that starts the game. By default `oddsmith NAME`. */
  readonly command?: string;
  readonly about: string;
  /** Sort position in help and on the page. Games without an `order` come last. */
  readonly order?: number;
  /** The complete rules, one paragraph per item. */
  readonly rules?: readonly string[];
  /** The rules under the given settings, for a game whose settings change its rules. */
  rulesWith?(texts: Texts): readonly string[];
  readonly verbs: Readonly<Record<string, Verb>>;
  /** Functions that the verbs run in a worker thread, so that they can be interrupted. */
  readonly tasks?: Readonly<Record<string, Task<never, unknown>>>;
  /** For a game that is not in the catalog: the file from which a worker loads it. */
  readonly source?: { readonly file: string };
  /** The settings declared in `source`. They come first in help, and win name clashes in JSON. */
  readonly ownSettings?: object;
  readonly sample?: Sample;
}

export interface Verb<Settings = object, Data = object> {
  readonly about: string;
  /** Example arguments, which help shows and a test runs. */
  readonly example: string;
  /** A shell line whose output the example reads. */
  readonly exampleInput?: string;
  /** A shell line that makes the files that the example names. */
  readonly exampleSetup?: string;
  readonly settings: Declared<Settings>;
  run(settings: Settings, work: Work): Data | Promise<Data>;
  /** The report below the heading. Not shown if the verb has already printed with `host.tell`. */
  text?(data: Data, settings: Settings, style: Style): string[];
  /** The fields to write as JSON, if they differ from `data`. */
  fields?(data: Data): object;
  /** The main table, which `--format csv` writes. */
  table(data: Data, settings: Settings): ResultTable;
  /** Phrases about the input files, which follow the settings in the heading. */
  phrases?(data: Partial<Data>): Message[];
  /** The figures that `--vary` shows side by side. */
  figures?(data: Data, varying?: Varying<Settings>): Figure[];
  /** Whether the result is a failure that the exit code should report. */
  failed?(data: Data): boolean;
  /** Set by `simulateVerb`, for workers and for `merge`. */
  readonly trials?: Trials;
}

export interface Figure {
  readonly name: string;
  readonly text: string;
}

/** One run of `--vary`. */
export interface Varying<Settings = object> {
  /** The name of the setting that is varied. */
  readonly name: string;
  readonly settings: Settings;
  /** The settings of every run, including this run. */
  readonly runs: readonly Settings[];
  /** The data of every run. */
  readonly results: readonly object[];
}

/** A small case in which play, simulate and solve answer the same question, for the tests. */
export interface Sample {
  /** The settings as typed. Each verb ignores those that it does not declare. */
  readonly texts: Texts;
  /** What a person types in `play`. */
  readonly typed?: string;
  /** The outcome of a played game. Omitted if `solve` answers a different question from `play`. */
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
  /** The settings as they were typed. */
  readonly texts: Texts;
  /** Warnings about the settings that do not stop the command from running. */
  readonly notices: readonly Problem[];
  readonly vary?: Vary<Settings>;
}

/** What `--vary` asks for. */
export interface Vary<Settings = object> {
  /** The name of the setting that varies from row to row. */
  readonly name: string;
  /** In a grid, the setting that varies from column to column, and the number of columns. */
  readonly across?: { readonly name: string; readonly count: number };
  readonly figure?: string;
  /** One command for each cell, in row-major order. */
  readonly runs: readonly Command<Settings>[];
}

export interface Result<Data = object, Settings = object> {
  readonly command: Command<Settings>;
  readonly data: Data;
}

/** The host, as one running command sees it. */
export interface Work extends Host {
  readonly command: Command;
  /** Runs one of the game's `tasks`. */
  inWorker<Argument, Answer>(task: Task<Argument, Answer>, argument: Argument): Promise<Answer>;
}

/** Returns `verb` unchanged, so that TypeScript infers the types of its settings and data. */
export function defineVerb<Settings extends object, Data extends object>(
  verb: Verb<Settings, Data>,
): Verb<Settings, Data> {
  return verb;
}
