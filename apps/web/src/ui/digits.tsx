// How many decimals exact results have: a few, or on request all that the solver can vouch for.
import { boundText, type Solved } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { amend } from '../address.js';
import { useScreen } from '../screen.js';

export interface Digits {
  readonly isFull: boolean;
  /** The most decimals of a percentage. */
  readonly chances: number;
  /** The decimals of a mean. */
  readonly means: number;
}

const BRIEF: Digits = { isFull: false, chances: 2, means: 3 };
const FULL: Digits = { isFull: true, chances: 10, means: 6 };

/** A smaller error bound cannot show in a brief figure. */
const NEGLIGIBLE = 1e-6;

export function useDigits(): Digits {
  return useScreen().params._digits === 'all' ? FULL : BRIEF;
}

/** The solver's error bound, where it matters to the digits that are shown. */
export function boundNote(solved: Solved, { isFull }: Digits): string {
  return isFull || solved.errorBound > NEGLIGIBLE ? boundText(solved) : '';
}

export function DigitsButton(): JSX.Element {
  const { isFull } = useDigits();
  return (
    <button type="button" onClick={() => amend({ _digits: isFull ? undefined : 'all' })}>
      {isFull ? 'Fewer digits' : 'All digits'}
    </button>
  );
}
