// Matches the different ways in which files and people write the name of a club.
import { editsBetween, InputError, listed, nearest, printable, quote } from '@oddsmith/kit';
import { decomposed, plain } from './plain.js';
import type { Notice } from './text.js';

/** Abbreviations such as FC, which do not distinguish one club from another. */
const TITLES = new Set(['fc', 'afc', 'cf', 'sc']);
const FILLERS = new Set([...TITLES, 'and', 'de']);
/** Words that mark a reserve, youth or women's side. A single letter counts only at the end. */
const OTHER_SIDE =
  /(?<![\p{L}\d])(ii+|u-?\d\d|under.?\d\d|reserves?|youth|academy|juniors|jong|castilla|amateure|wom[ae]n|wfc|ladies|frauen|fem[ei]n\p{L}*|[bcw2](?=\W*$))(?![\p{L}\d])/giu;
/** Many clubs have these words, so two names are not alike for sharing one. */
const COMMON_WORDS =
  /^(united|city|town|real|club|sport|ath?let|boruss|racing|stade|olymp|deport|rovers|wander)/;
const CONTRACTIONS = new Set(['utd', 'st']);
const MOST_SUGGESTED = 5;
/** In letters. Names at least this long may differ by two typos, and shorter names by one. */
const LONG_NAME = 9;
const LONGEST_COMPARED = 80;

/** Names with the same key differ only in case, accents, spaces or punctuation, so are one club. */
export function clubKey(name: string): string {
  const key = decomposed(name)
    .replace(/(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, '')
    .replace(/(?<!\d)[.,]|[.,](?!\d)|[\s\p{Cf}'‘’`_]/gu, '')
    .replace(/(?<=\p{L})\p{Pd}(?=\p{L})/gu, '');
  return key || name;
}

function allWordsOf(name: string): string[] {
  return name.split(/[\s-]+/).filter((word) => plain(word) !== '');
}

function wordsOf(name: string): string[] {
  return allWordsOf(name).filter((word) => !FILLERS.has(plain(word)));
}

/** The numbers and single letters in a name, which tell a club's teams apart. */
function labelsOf(name: string): string {
  return allWordsOf(name)
    .flatMap((word) => plain(word).match(/\d+|^.$/g) ?? [])
    .join();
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
  if (/\d$/.test(few)) return few === all;
  const isContraction = /['’]/.test(short) || CONTRACTIONS.has(few);
  if (!isContraction) return all.startsWith(few);
  return few[0] === all[0] && isInOrder([...few], [...all], (a, b) => a === b);
}

function hasAsManyWords(one: string, other: string): boolean {
  return wordsOf(one).length === wordsOf(other).length;
}

/** Whether two names differ only in words such as FC. */
export function haveSameWords(one: string, other: string): boolean {
  return wordsOf(one).map(clubKey).join() === wordsOf(other).map(clubKey).join();
}

/** One-word names must match in full: Chester is not short for Chesterfield. */
export function areTwoSingleWords(one: string, other: string): boolean {
  return wordsOf(one).length === 1 && hasAsManyWords(one, other) && !haveSameWords(one, other);
}

export function areSameSide(one: string, other: string): boolean {
  const sideOf = (name: string): string => clubKey(name.match(OTHER_SIDE)?.join() ?? '');
  return sideOf(one) === sideOf(other);
}

function abbreviates(short: string, long: string): boolean {
  if (!areSameSide(short, long)) return false;
  const words = wordsOf(short);
  // A name that includes a title such as FC is complete: Paris FC is not Paris Saint-Germain.
  const isWhole = allWordsOf(short).some((word) => TITLES.has(plain(word)));
  if (isWhole && !hasAsManyWords(short, long)) return false;
  return (
    words.length > 0 && plain(short).length > 2 && isInOrder(words, wordsOf(long), isShortWord)
  );
}

/** Whether two names from different seasons are the same club, judging by the names alone. */
export function areOneClub(one: string, other: string): boolean {
  const isShortened = abbreviates(one, other) || abbreviates(other, one);
  return clubKey(one) === clubKey(other) || (isShortened && !areTwoSingleWords(one, other));
}

/** Similarity by shared letter pairs, plus 1 if two distinctive words begin the same way. */
export function likeness(one: string, other: string): number {
  const [first, second] = [one, other].map((name) => {
    const words = wordsOf(name).map(plain);
    const pairs = words.flatMap((word) => [...word].map((_, i) => ` ${word}`.slice(i, i + 2)));
    return {
      pairs,
      stems: words
        .filter((word) => word.length >= 4 && !COMMON_WORDS.test(word))
        .map((word) => word.slice(0, 4)),
    };
  });
  const shared = first.pairs.filter((pair) => second.pairs.includes(pair)).length;
  const hasStem = first.stems.some((stem) => second.stems.includes(stem));
  return Number(hasStem) + shared / (first.pairs.length + second.pairs.length + 1);
}

export function candidates(name: string, names: readonly string[]): string[] {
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

/** Whether one name could be an abbreviation or a misspelling of the other. */
export function areAlike(one: string, other: string): boolean {
  if (abbreviates(one, other) || abbreviates(other, one)) return true;
  const [first, second] = [one, other].map((name) => clubKey(name).slice(0, LONGEST_COMPARED));
  const slips = Math.min(first.length, second.length) < LONG_NAME ? 1 : 2;
  return (
    editsBetween(first, second) <= slips &&
    areSameSide(one, other) &&
    labelsOf(one) === labelsOf(other)
  );
}

/** " Did you mean ...?", or nothing. */
export function nearClubs(name: string, names: readonly string[]): string {
  const startsAlike = names.filter((other) => plain(other).startsWith(plain(name).slice(0, 4)));
  const near = [candidates(name, names), nearest(name, names), startsAlike].find(
    (list) => list.length > 0,
  );
  return near ? ` Did you mean ${printable(listed(near.slice(0, MOST_SUGGESTED), 'or'))}?` : '';
}

/** The club of a file, or of the league, that a user's `name` means. */
export function findClub(
  name: string,
  file: string | undefined,
  clubs: readonly string[],
  notice: Notice,
): string {
  const club = matchClub(name, clubs);
  if (!club) {
    const some = ` It has ${printable(clubs.slice(0, 6).join(', ')) || 'none'}${clubs.length > 6 ? ' and others' : ''}.`;
    throw new InputError(
      `${quote(name)} does not match exactly one club of ${file ? quote(file, Infinity) : 'the league'}.${nearClubs(name, clubs) || some}`,
    );
  }
  if (clubKey(club) !== clubKey(name)) notice(`${quote(name)} is taken to be ${printable(club)}.`);
  return club;
}
