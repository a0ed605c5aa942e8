// Matches the name of a club as one file or person writes it to the names of another.
import { listed, nearest, printable } from '@oddsmith/kit';
import { plain } from './sheet.js';

const FILLERS = new Set(['fc', 'afc', 'cf', 'sc', 'and', 'de']);
const CONTRACTIONS = new Set(['utd', 'st']);
const MOST_SUGGESTED = 5;

/** Names with the same key are one club's. */
export function clubKey(name: string): string {
  return plain(name) || name;
}

function wordsOf(name: string): string[] {
  return name.split(/[\s-]+/).filter((word) => plain(word) !== '' && !FILLERS.has(plain(word)));
}

function isInOrder<T>(
  parts: readonly T[],
  whole: readonly T[],
  fits: (part: T, item: T) => boolean,
): boolean {
  return (
    whole.reduce(
      (found, item) => found + Number(found < parts.length && fits(parts[found], item)),
      0,
    ) === parts.length
  );
}

/** "Man" for Manchester, "Utd" for United, "Nott'm" for Nottingham. */
function isShortWord(short: string, long: string): boolean {
  const [few, all] = [plain(short), plain(long)];
  const isContraction = /['’]/.test(short) || CONTRACTIONS.has(few);
  if (!isContraction) return all.startsWith(few);
  return few[0] === all[0] && isInOrder([...few], [...all], (a, b) => a === b);
}

function abbreviates(short: string, long: string): boolean {
  const words = wordsOf(short);
  return (
    words.length > 0 && plain(short).length > 2 && isInOrder(words, wordsOf(long), isShortWord)
  );
}

function candidates(name: string, names: readonly string[]): string[] {
  const same = names.filter((other) => clubKey(other) === clubKey(name));
  if (same.length > 0) return same;
  const longer = names.filter((other) => abbreviates(name, other));
  return longer.length > 0 ? longer : names.filter((other) => abbreviates(other, name));
}

/** The one club that `name` clearly means, if there is one. */
export function matchClub(name: string, names: readonly string[]): string | undefined {
  const found = candidates(name, names);
  return found.length === 1 ? found[0] : undefined;
}

/** " Did you mean ...?", or nothing. */
export function nearClubs(name: string, names: readonly string[]): string {
  const startsAlike = names.filter((other) => plain(other).startsWith(plain(name).slice(0, 4)));
  const near = [candidates(name, names), nearest(name, names), startsAlike].find(
    (list) => list.length > 0,
  );
  return near ? ` Did you mean ${printable(listed(near.slice(0, MOST_SUGGESTED), 'or'))}?` : '';
}
