// One run of someone's program.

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
