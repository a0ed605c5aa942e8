// Removes extra rows for the same game: duplicates, and postponed games that were rescheduled.
import { quote, refuseFile } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { figuresOf, type Entry } from '../files/results.js';
import { byPairing, repeatIn } from './entries.js';
import type { Remarks } from './remarks.js';

/** Positive if `one` is later by date or round. Undefined if neither can be compared. */
function timeBetween(one: Entry, other: Entry): number | undefined {
  const gaps = (['day', 'round'] as const).map((key) => (one[key] ?? NaN) - (other[key] ?? NaN));
  const known = gaps.filter((gap) => !Number.isNaN(gap));
  return known.find((gap) => gap !== 0) ?? known[0];
}

/** Removes duplicates from the rows of one pairing, preferring a row that has a score. */
function withoutCopies(file: string, rows: readonly Entry[]): Entry[] {
  const kept: Entry[] = [];
  const scoredFirst = rows.toSorted((a, b) => Number(!figuresOf(a)) - Number(!figuresOf(b)));
  for (const row of scoredFirst) {
    const same = kept.find((other) => timeBetween(row, other) === 0);
    if (!same) kept.push(row);
    else if (figuresOf(row) && figuresOf(row)?.goals.join() !== figuresOf(same)?.goals.join())
      throw refuseFile(
        file,
        `has two scores for ${quote(row.home)} against ${quote(row.away)} on one day or in one round: ${same.where} and ${row.where}`,
      );
  }
  return rows.filter((row) => kept.includes(row));
}

/** Removes from one pairing's rows each postponed game that another row replaces. */
function withoutReplaced(rows: readonly Entry[], meetsAgain: boolean): Entry[] {
  const replaces = (row: Entry, postponed: Entry): boolean => {
    const gap = timeBetween(row, postponed);
    // If each pairing occurs only once in the season, another row for it must be the same game.
    if (!meetsAgain) return (gap ?? 0) >= 0;
    const isLater = (gap ?? rows.indexOf(row) - rows.indexOf(postponed)) > 0;
    return isLater && (postponed.round ? row.round === postponed.round : Boolean(figuresOf(row)));
  };
  const kept = new Set(rows);
  const used = new Set<Entry>();
  for (const postponed of rows.filter(({ result }) => result === 'postponed')) {
    const other = [...kept].find(
      (row) => row !== postponed && !used.has(row) && replaces(row, postponed),
    );
    if (!other) continue;
    kept.delete(postponed);
    if (meetsAgain) used.add(other);
  }
  return [...kept];
}

export function withEachGameOnce(
  file: string,
  entries: readonly Entry[],
  { notice }: Remarks,
): Entry[] {
  const single = byPairing(entries).map((rows) => withoutCopies(file, rows));
  const copies = entries.length - single.flat().length;
  if (copies > 0)
    notice(
      `Left out ${counted(copies, 'row')} with the same clubs and the same date or round as another row.`,
    );

  const meetsAgain =
    repeatIn(single.flat().filter(({ result }) => result !== 'postponed')) !== undefined;
  const games = single.flatMap((rows) => withoutReplaced(rows, meetsAgain));
  const replaced = entries.length - copies - games.length;
  if (replaced > 0)
    notice(
      `Left out ${counted(replaced, 'row')} for a postponed game that is listed again in another row.`,
    );
  return games;
}
