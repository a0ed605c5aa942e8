// Helpers that group and query a list of games.
import type { Entry } from '../files/results.js';

export function groupedBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

export function isToCome({ result }: Entry): boolean {
  return result === 'to come' || result === 'postponed';
}

/** Groups games by pairing: the same home club against the same away club. */
export function byPairing(entries: readonly Entry[]): Entry[][] {
  return [...groupedBy(entries, ({ home, away }) => `${home}\0${away}`).values()];
}

/** The games of the first pairing that is listed more than once, if there is one. */
export function repeatIn(entries: readonly Entry[]): Entry[] | undefined {
  return byPairing(entries).find((games) => games.length > 1);
}

export function gamesByClub(entries: readonly Entry[]): Map<string, Entry[]> {
  const sides = entries.flatMap((entry) =>
    [entry.home, entry.away].map((club) => ({ club, entry })),
  );
  const groups = [...groupedBy(sides, ({ club }) => club)];
  return new Map(groups.map(([club, own]) => [club, own.map(({ entry }) => entry)]));
}

export function opponentsIn(entries: readonly Entry[]): Map<string, Set<string>> {
  return new Map(
    [...gamesByClub(entries)].map(([club, games]) => [
      club,
      new Set(games.map(({ home, away }) => (home === club ? away : home))),
    ]),
  );
}

/** The first day and the last, if any game has a date. */
export function spanOf(entries: readonly Entry[]): { first: number; last: number } | undefined {
  const days = entries.flatMap(({ day }) => day ?? []).sort((a, b) => a - b);
  return days.length === 0 ? undefined : { first: days[0], last: days[days.length - 1] };
}
