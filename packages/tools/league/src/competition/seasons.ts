// Splits a file into its seasons.
import { listed, mention, printable, quote, refuseAt, refuseFile, say } from '@oddsmith/kit';
import { withCommas } from '@oddsmith/rng/figures';
import { plain } from '../files/plain.js';
import type { Entry, Results } from '../files/results.js';
import { dateOf } from '../files/dates.js';
import { DAYS_IN_YEAR } from '../model/evidence.js';
import { partedAtGaps } from './dates.js';
import { groupedBy, repeatIn, spanOf } from './entries.js';
import type { Remarks } from './remarks.js';

export interface FileSeason extends Results {
  /** The value in the file's Season column. */
  readonly name?: string;
}

/** In days. Real seasons that were held up have lasted a little more than a year. */
const LONGEST_SEASON = 450;
const MOST_LISTED = 8;

/** The first year in 2023, 2023/24, 23/24 or "Season 3". */
function yearOf(name: string = ''): number {
  return Number(/\d{4}|\d+/.exec(name)?.[0]);
}

function namesText(seasons: readonly FileSeason[]): string {
  const names = seasons.map(({ name }) => printable(name ?? ''));
  return names.length > MOST_LISTED ? `${names[0]} to ${names.at(-1)}` : listed(names, 'and');
}

/** Sorts oldest first, by dates or else by the years in the names. Undefined if neither works. */
function inOrder(seasons: readonly FileSeason[]): FileSeason[] | undefined {
  const startOf = ({ entries }: FileSeason): number => spanOf(entries)?.first ?? NaN;
  for (const timeOf of [startOf, ({ name }: FileSeason): number => yearOf(name)]) {
    const times = seasons.map(timeOf);
    if (times.includes(NaN) || new Set(times).size < times.length) continue;
    return seasons.toSorted((a, b) => timeOf(a) - timeOf(b));
  }
  return undefined;
}

function seasonNamed(wanted: string, seasons: readonly FileSeason[]): FileSeason {
  const exact = seasons.filter(({ name = '' }) => plain(name) === plain(wanted));
  const found =
    exact.length > 0 ? exact : seasons.filter(({ name }) => yearOf(name) === yearOf(wanted));
  if (found.length === 1) return found[0];
  const has = seasons[0].name ? `it has ${namesText(seasons)}` : 'it has no column Season';
  throw refuseFile(
    seasons[0].file,
    `has no single season that matches ${quote(wanted)}: ${has}`,
    'season',
  );
}

/** A file's seasons up to the `wanted` one, or else all of them. The oldest comes first. */
export function seasonsIn(
  { file, entries }: Results,
  wanted: string | undefined,
  { notice }: Remarks,
): FileSeason[] {
  if (entries.length === 0) throw refuseFile(file, 'has no games');
  const byName = groupedBy(entries, ({ season }) => season);
  const nameless = byName.get(undefined)?.[0];
  if (nameless && byName.size > 1)
    throw refuseAt(file, nameless.where, 'the season is missing, though other rows have one');
  const seasons: FileSeason[] = [...byName].map(([name, own]) => ({ file, name, entries: own }));
  const ordered = seasons.length === 1 ? seasons : inOrder(seasons);
  if (wanted === undefined) {
    if (ordered) return ordered;
    throw refuseFile(
      file,
      say`has the seasons ${namesText(seasons)}, and no dates or years to show which is the latest; choose one with ${mention('season')}`,
    );
  }
  const chosen = seasonNamed(wanted, ordered ?? seasons);
  if (ordered) return ordered.slice(0, ordered.indexOf(chosen) + 1);
  notice('The other seasons are left out: no dates or years show which are earlier.');
  return [chosen];
}

/** The seasons of a history file. Without a Season column, they are split at long gaps. */
export function earlierSeasonsIn(results: Results, remarks: Remarks): FileSeason[] {
  const { file, entries } = results;
  const span = spanOf(entries);
  if (
    !span ||
    entries[0].season !== undefined ||
    span.last - span.first <= DAYS_IN_YEAR ||
    !repeatIn(entries)
  )
    return seasonsIn(results, undefined, remarks);
  return partedAtGaps(entries).map((own) => ({
    file,
    name: `from ${dateOf(own[0].day ?? span.first)}`,
    entries: own,
  }));
}

/** Whether the dates and pairings show several seasons, though no column names them. */
export function isSeveralSeasons(entries: readonly Entry[]): boolean {
  const span = spanOf(entries);
  return Boolean(span && span.last - span.first > LONGEST_SEASON && repeatIn(entries));
}

/** Drops dates that span too long, since one mistyped year makes all the other games seem old. */
export function withCredibleDates(entries: readonly Entry[], { warn }: Remarks): readonly Entry[] {
  const span = spanOf(entries);
  if (!span || span.last - span.first <= LONGEST_SEASON) return entries;
  const days = withCommas(span.last - span.first);
  if (isSeveralSeasons(entries)) {
    warn(
      `Games that lie ${days} days apart are taken as one season. A column Season would part them.`,
    );
    return entries;
  }
  warn(`The dates of one season lie ${days} days apart, so they are not used. Is a year mistyped?`);
  return entries.map((entry) => ({ ...entry, day: undefined }));
}
