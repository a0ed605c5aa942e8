// What a game must provide for `check` and `mark`.
import type { Declared, Task, Verb } from '@oddsmith/kit';
import type { Output, Report, Requirements } from '../report.js';

/** The scripted input for one run of a program. */
export interface Script extends Pick<Output, 'mayBeRefused'> {
  readonly input: string;
  /** Names the run in a finding, if there are several. */
  readonly about?: string;
}

export interface Checker<Settings> extends Pick<Verb, 'example' | 'exampleInput'> {
  readonly settings: Declared<Settings>;
  readonly requirements: Requirements;
  /** Runs in a worker. */
  readonly judge: Task<{ outputs: Output[]; settings: Settings }, Report[]>;
  scripts?(settings: Settings): Script[];
  /** A quick report on one output, to decide whether to rerun a program that takes no input. */
  glance?(output: Output, settings: Settings): Promise<Report>;
}
