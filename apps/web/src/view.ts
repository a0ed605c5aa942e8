// What a view is, and how its fields become a command's input.
import { InputError, oneOf, read, whole, type Input } from '@oddsmith/commands';
import { RNG_NAMES } from '@oddsmith/rng';
import type { JSX } from 'preact';
import type { Go, Params } from './address.js';

export interface Field {
  /** Its name in the address, which is that of the command's flag where there is one. */
  readonly name: string;
  readonly label: string;
  readonly initial: string;
  readonly kind?: 'seats' | 'seed' | 'switch' | readonly string[];
  readonly hint?: string;
  /** Changing it leaves a game in progress as it is. */
  readonly midGame?: boolean;
}

export interface ViewProps<Request> {
  readonly request: Request;
  /** The address, with every field's default filled in. */
  readonly params: Params;
  readonly go: Go;
  /** Shows a refusal that only the work itself could find, beside its field. */
  readonly blame: (error: InputError | undefined) => void;
}

export interface View<Request = unknown> {
  readonly fields: readonly Field[];
  /** Throws an InputError for a bad setting. */
  read(params: Params): Request;
  Result(props: ViewProps<Request>): JSX.Element;
}

export const SEED: Field = { name: 'seed', label: 'Seed', initial: '8', kind: 'seed' };

export function generator(initial: string): Field {
  return { name: 'rng', label: 'Generator', initial, kind: RNG_NAMES };
}

export function trials(initial: string, label: string = 'Games'): Field {
  return { name: 'trials', label, initial, hint: '1e9 works too' };
}

export type Flags = Record<string, string | true>;

export function flagsOf(params: Params, ...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, params[name]]));
}

export function inputOf(flags: Flags, words: readonly string[] = []): Input {
  return {
    words,
    flags: Object.fromEntries(
      Object.entries(flags).map(([name, value]) => [name, value === true ? '' : value]),
    ),
    // The terminal goes on with a default. Here it is easier to put the field right.
    notify(field, notice) {
      throw new InputError(field, notice.replace(/^.*?, because/, 'This is no formation:'));
    },
  };
}

/** Text as a POSIX shell must be given it. */
export function shellWord(text: string): string {
  return /^[\w.,/+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function commandLine(command: string, flags: Flags, words: readonly string[] = []): string {
  const options = Object.entries(flags).map(([name, value]) =>
    value === true ? `--${name}` : `--${name} ${shellWord(value)}`,
  );
  return ['oddsmith', command, ...words.map(shellWord), ...options].join(' ');
}

/** A place in a game, such as a move or a day, from the address. */
export function stepOf(params: Params, name: string, first: number): number {
  return read(name, `The ${name} in the address`, params[name] ?? String(first), whole(first, 1e6));
}

export function isOn(params: Params, name: string): boolean {
  return read(name, name, params[name], oneOf(['yes', 'no'])) === 'yes';
}
