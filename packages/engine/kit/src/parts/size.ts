// Stops a run whose tally has more distinct entries than a saved part can hold.
import { isLengthName } from '../simulate/lengths.js';
import type { Tally } from '@oddsmith/montecarlo';
import { withCommas } from '@oddsmith/rng/figures';
import { InputError } from '../settings/problem.js';

/** In bytes. A part exceeds a few kilobytes only if it has many distinct outcomes or lengths. */
export const LARGEST_PART = 50e6;
/** The most bytes that a tally entry and its row take in a part, excluding the entry's name. */
const COUNT_BYTES = { outcome: 260, length: 60 };

export function checkTallySize(tally: Tally): void {
  const names = Object.keys(tally);
  // A name appears twice, in the tally and in its row, and a JSON escape takes six bytes.
  const nameBytes = (name: string): number =>
    2 * (/^[ !#-[\]-~]*$/.test(name) ? 1 : 6) * name.length;
  const bytes = names.reduce(
    (sum, name) => sum + COUNT_BYTES[isLengthName(name) ? 'length' : 'outcome'] + nameBytes(name),
    0,
  );
  if (bytes <= 0.95 * LARGEST_PART) return;
  throw new InputError(
    `The games have produced ${withCommas(names.length)} different outcomes or lengths, too many to list. Round the outcomes, or use score where only the mean counts.`,
  );
}
