import type { Texts } from './typed.js';

/**
 * Something wrong with the input, in parts that the terminal and the page each put together.
 * In any message, `--flag` outside double quotes refers to a setting, and the page words it as its field.
 */
export interface Problem {
  /** The name of the setting at fault, if one is. */
  readonly setting?: string;
  /** How the terminal names it, such as `--coins`. */
  readonly subject?: string;
  /** What is wrong: a whole sentence or, if `follows` is set, the rest of one after the setting's name. */
  readonly text: string;
  readonly follows?: boolean;
  /** Another verb that can answer the question, with its settings and as a command line. */
  readonly instead?: { readonly verb: string; readonly texts: Texts; readonly line: string };
  /** The line at fault in a game's own file. */
  readonly line?: number;
}

export function problemText({ subject, text, follows, instead }: Problem): string {
  const opening = subject ? `${subject}${follows ? '' : ':'} ` : '';
  return `${opening}${text}${instead ? ` Try: ${instead.line}` : ''}`;
}

/** Something that the user can put right. */
export class InputError extends RangeError {
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[]) {
    const list = typeof problems === 'string' ? [{ text: problems }] : problems;
    super(list.map(problemText).join(' '));
    this.problems = list;
  }
}

const LONGEST_QUOTE = 60;

/** Text on one line, without anything that a terminal would act on. */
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

export function refuseFile(file: string, reason: string): InputError {
  return new InputError(`${quote(file, Infinity)} ${reason}.`);
}

/** "a, b or c". */
export function listed(items: readonly string[], last: 'and' | 'or'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}
