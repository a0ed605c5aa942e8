// Sorts clubs and games by their results, so that the order of a file's rows cannot change a
// forecast. Names only break ties between clubs with identical records.
import { figuresOf, type Entry } from '../files/results.js';
import type { Fixture, Played } from '../model/league.js';
import { gamesByClub } from './entries.js';

function byText(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

export function inOrderOfRecord(clubs: readonly string[], entries: readonly Entry[]): string[] {
  const games = gamesByClub(entries);
  const recordOf = (club: string): string =>
    (games.get(club) ?? [])
      .map((game) => JSON.stringify([game.home === club, game.result, game.day]))
      .sort()
      .join();
  const records = clubs.map((club) => ({ club, record: recordOf(club) }));
  return records
    .sort((a, b) => byText(a.record, b.record) || byText(a.club, b.club))
    .map(({ club }) => club);
}

/** Sorts by date, then round, then all other fields. A missing date or round sorts last. */
export function inOrderOfPlay<Game extends Fixture>(games: readonly Game[]): Game[] {
  const last = Number.MAX_SAFE_INTEGER;
  return games.toSorted(
    (a, b) =>
      (a.day ?? last) - (b.day ?? last) ||
      (a.round ?? last) - (b.round ?? last) ||
      a.home - b.home ||
      a.away - b.away ||
      byText(JSON.stringify(a), JSON.stringify(b)),
  );
}

/** Converts an entry to a fixture, replacing club names with their indexes in `clubs`. */
export function fixtureOf(
  { home, away, isNeutral, round, day }: Entry,
  clubs: readonly string[],
): Fixture {
  return { home: clubs.indexOf(home), away: clubs.indexOf(away), isNeutral, round, day };
}

export function playedIn(entries: readonly Entry[], clubs: readonly string[]): Played[] {
  return inOrderOfPlay(
    entries.flatMap((entry) => {
      const figures = figuresOf(entry);
      return figures ? { ...fixtureOf(entry, clubs), ...figures } : [];
    }),
  );
}
