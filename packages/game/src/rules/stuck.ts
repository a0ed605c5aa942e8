// What the terminal and the page say of a game's code that does not come back.
import type { InputError } from '@oddsmith/kit';
import { faultAt, MEMBERS } from './faults.js';
import { COUNTER } from './guard.js';
import { placesOf, type Source } from './load.js';

export const MOST_SECONDS = 10;
const ADVICE = 'Look for a loop that never ends.';

/** `counters` are the watchdog's, and tell which member is running. */
export function stuckInMember(
  source: Source,
  counters: Int32Array,
  what: string = `has not returned in ${MOST_SECONDS} s`,
): InputError {
  const member = MEMBERS[counters[COUNTER.member] - 1];
  return faultAt(source.file, placesOf(source).lines[member], `${member} ${what}. ${ADVICE}`);
}

export function stuckLoading({ file }: Source, line?: number): InputError {
  return faultAt(file, line, `The file has not finished loading in ${MOST_SECONDS} s. ${ADVICE}`);
}
