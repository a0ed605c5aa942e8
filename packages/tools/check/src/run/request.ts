// Someone's program, its build, and one run of it.

export interface Program {
  /** A shell command, in which `{}` stands for `file`. */
  readonly command: string;
  readonly file: string;
  /** The working directory. By default the current directory. */
  readonly folder?: string;
}

export interface RunRequest extends Program {
  readonly input: string;
  readonly seconds: number;
  readonly mostBytes: number;
  readonly signal: AbortSignal;
}

export interface Ran {
  readonly bytes: Uint8Array;
  readonly savedAt: number;
  /** The end of what the program wrote to stderr. */
  readonly errors: string;
  readonly ending: 'done' | 'crash' | 'flood' | 'time-limit' | 'unstarted';
  /** The exit code or signal, as text. */
  readonly detail: string;
  /** After a timeout, whether the program was computing and not waiting. Known only on Linux. */
  readonly wasBusy?: boolean;
}

/** The outcome of a build. Exactly one of the fields is set. */
export interface Built {
  readonly program?: Program;
  /** Why the source does not build, which is the student's fault. */
  readonly error?: string;
  /** Why the submission could not be built or run, when that is not the student's fault. */
  readonly obstacle?: string;
}
