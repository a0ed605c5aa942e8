// What `check` finds in one output.

import type { Message } from '@oddsmith/kit';

export interface Finding {
  /** From 1. Null for a finding about the whole output. */
  readonly line: number | null;
  /** A fixed name for what was broken, such as `move`. */
  readonly rule: string;
  /** The quoted line, if there is one, and then what is wrong with it, on separate lines. */
  readonly message: string;
}

/** `missing`: the output omits the item. `untested`: it never came up, or was not understood. */
export type Status = 'met' | 'broken' | 'missing' | 'untested';

/** One thing that the assignment asks for. */
export interface Requirement {
  readonly id: string;
  readonly status: Status;
}

export interface Report {
  readonly verdict: 'pass' | 'fail' | 'unreadable';
  readonly findings: readonly Finding[];
  readonly notes: readonly Message[];
  /** The rules that the output never exercised. */
  readonly unseen: readonly string[];
  readonly generator: { readonly rng: string; readonly seed: string } | null;
  /** Whether the output could be read, and no requirement is missing. */
  readonly complete: boolean;
  readonly requirements: readonly Requirement[];
  /** The reasons why a person should look. */
  readonly review: readonly string[];
  /** The lines that those reasons are about, in order. Present only if there are any. */
  readonly reviewLines?: readonly number[];
}

/** What a game's assignment asks for. docs/check.md says what each means. */
export interface Requirements<Id extends string = string> {
  readonly ids: readonly Id[];
  /** The requirements that every complete output should test. */
  readonly shownByAll: readonly Id[];
  /** The last few `ids`. Their CSV columns go at the end, so that the other columns never move. */
  readonly addedLater: readonly Id[];
  /** The requirement that stays untested for a program while `rule` is still in `unseen`. */
  restingOn?(rule: string): Id | undefined;
}

/** Starts the review reason for a run that did not follow its input. Either may be at fault. */
export const OUT_OF_STEP = 'The program and its input fell out of step';

/** The rules that none of these reports exercised. */
export function unseenInAll(reports: readonly Report[]): string[] {
  return (reports[0]?.unseen ?? []).filter((rule) =>
    reports.every(({ unseen }) => unseen.includes(rule)),
  );
}

export function wordsOf(id: string): string {
  return id.replaceAll('-', ' ');
}

export interface Output {
  readonly text: string;
  /** When it was saved, in seconds since 1970. */
  readonly savedAt: number;
  /** What the program was given to read, if that is known. */
  readonly input?: string;
  /** The input is one of the game's own scripts, so it has no typos. */
  readonly isScripted?: boolean;
  /** A correct program may refuse this input. Its output is then reported as unreadable. */
  readonly mayBeRefused?: boolean;
}

export function mistakeText(mistake: string): string {
  return `The whole output fits one mistake: ${mistake}.`;
}

export function unreadable({ ids }: Requirements, ...notes: Message[]): Report {
  const requirements = ids.map((id) => ({ id, status: 'untested' as const }));
  return { ...reportOf({ notes, requirements }), verdict: 'unreadable', complete: false };
}

export function reportOf({
  findings = [],
  notes = [],
  unseen = [],
  generator = null,
  requirements = [],
  review = [],
  reviewLines = [],
}: Partial<Report>): Report {
  const last = Number.MAX_SAFE_INTEGER;
  return {
    verdict: findings.length > 0 ? 'fail' : 'pass',
    findings: findings.toSorted((a, b) => (a.line ?? last) - (b.line ?? last)),
    notes,
    unseen,
    generator,
    complete: requirements.every(({ status }) => status !== 'missing'),
    requirements,
    review,
    ...(reviewLines.length > 0 && { reviewLines }),
  };
}
