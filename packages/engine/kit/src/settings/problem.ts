import { type Message, type Naming, asFlag, worded, say } from './message.js';
import type { Texts } from './typed.js';

/** Something wrong with the input, in parts that each front end puts together. */
export interface Problem {
  /** The name of the setting at fault, if any. */
  readonly setting?: string;
  /** The file at fault, if any. */
  readonly file?: string;
  /** What the problem is about, if `text` does not say. It is shown first, before a colon. */
  readonly subject?: Message;
  readonly text: Message;
  /** Another verb that can answer the question, with its settings and as a command line. */
  readonly instead?: { readonly verb: string; readonly texts: Texts; readonly line: string };
  /** The line at fault in a game's own file. */
  readonly line?: number;
}

function problemWorded({ subject, text, instead }: Problem, naming: Naming): string {
  const opening = subject ? `${worded(subject, naming)}: ` : '';
  return `${opening}${worded(text, naming)}${instead ? ` Try: ${instead.line}` : ''}`;
}

export function problemText(problem: Problem): string {
  return problemWorded(problem, asFlag);
}

/** An error in the user's input, as opposed to a bug. */
export class InputError extends RangeError {
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[], naming: Naming = asFlag) {
    const list = typeof problems === 'string' ? [{ text: problems }] : problems;
    super(list.map((problem) => problemWorded(problem, naming)).join(' '));
    this.problems = list;
  }
}

export function refuseSetting(setting: string, text: Message): InputError {
  return new InputError([{ setting, text }]);
}

/** Runs `work`, and attributes to `setting` any problem that does not already name a setting. */
export function blaming<T>(setting: string, work: () => T): T {
  const rethrow = (error: unknown): never => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map((one) => ({ ...one, setting: one.setting ?? setting })),
    );
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(rethrow) as T) : result;
  } catch (error) {
    return rethrow(error);
  }
}

const LONGEST_QUOTE = 60;

/** Escapes line breaks, control characters and bidirectional controls, for a terminal. */
export function printable(text: string): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escape);
}

export function shortened(text: string, longest: number = LONGEST_QUOTE): string {
  return printable(text.length > longest ? `${text.slice(0, longest)}...` : text);
}

export function quote(text: string, longest: number = LONGEST_QUOTE): string {
  return `"${shortened(text, longest)}"`;
}

export function refuseFile(file: string, reason: Message, setting?: string): InputError {
  return new InputError([{ setting, file, text: say`${quote(file, Infinity)} ${reason}.` }]);
}

/** `where` is a place in the file, such as "line 7". */
export function refuseAt(file: string, where: string, reason: Message): InputError {
  return new InputError([{ file, text: say`${quote(file, Infinity)}, ${where}: ${reason}.` }]);
}

/** Joins items as in "a, b or c". */
export function listed(items: readonly string[], last: 'and' | 'or'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}
