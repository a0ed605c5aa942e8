// What `check` finds in one output.
import { shortened } from '@oddsmith/kit';

export interface Finding {
  /** From 1. Null for a finding about the whole output. */
  readonly line: number | null;
  /** A fixed name for what was broken, such as `move`. */
  readonly rule: string;
  /** The line itself, if there is one, and then what is wrong with it, a line each. */
  readonly message: string;
}

export interface Report {
  readonly verdict: 'pass' | 'fail' | 'unreadable';
  readonly findings: readonly Finding[];
  readonly notes: readonly string[];
  /** The rules that the output never put to the test. */
  readonly unseen: readonly string[];
  readonly generator: { readonly rng: string; readonly seed: string } | null;
}

export interface Output {
  readonly text: string;
  /** When it was saved, in seconds since 1970. */
  readonly savedAt: number;
  /** What the program was given to read, if that is known. */
  readonly input?: string;
  /** The input is one of the game's own, so it has no slips of the finger. */
  readonly isScripted?: boolean;
}

const LONGEST_QUOTE = 160;

export function findingAt(
  lines: readonly string[],
  line: number | null,
  rule: string,
  ...sentences: (string | undefined)[]
): Finding {
  const quoted =
    line === null ? [] : [shortened(lines[line - 1].trim().replaceAll('\t', ' '), LONGEST_QUOTE)];
  return { line, rule, message: [...quoted, ...sentences.filter(Boolean)].join('\n') };
}

export function mistakeText(mistake: string): string {
  return `The whole output fits one mistake: ${mistake}.`;
}

export function unreadable(...notes: string[]): Report {
  return { verdict: 'unreadable', findings: [], notes, unseen: [], generator: null };
}

export function reportOf({
  findings = [],
  notes = [],
  unseen = [],
  generator = null,
}: Partial<Report>): Report {
  const last = Number.MAX_SAFE_INTEGER;
  return {
    verdict: findings.length > 0 ? 'fail' : 'pass',
    findings: findings.toSorted((a, b) => (a.line ?? last) - (b.line ?? last)),
    notes,
    unseen,
    generator,
  };
}
