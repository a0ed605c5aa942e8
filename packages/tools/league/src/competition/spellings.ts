// Gives each club in a file a single name, and warns of names that may belong to the same club.
import {
  advise,
  listed,
  mention,
  quote,
  refuseAt,
  say,
  quotedForShell,
  type Mention,
} from '@oddsmith/kit';
import { areAlike, candidates, clubKey, nearClubs } from '../files/club-names.js';
import { clubsIn, type Entry, type Results } from '../files/results.js';
import type { Notice } from '../files/text.js';
import { gamesByClub, groupedBy, opponentsIn } from './entries.js';
import type { Remarks } from './remarks.js';

/** Pairs of names of one club, from `--alias`. */
export type Aliases = readonly (readonly string[])[];

/** Fractions of a club's usual number of rows. Two names of one club average about half each. */
const MOST_ROWS_EACH = 0.75;
const RARE = 0.25;
const SEVERAL_ROWS = 3;
const MOST_NAMED = 5;

/** The advice to add these aliases, quoted for a shell. */
export function adviseAlias(pairs: Aliases): Mention {
  return quotedForShell(advise('add', 'alias', pairs.map((pair) => pair.join('=')).join(';')));
}

/** `known` are the names in all files and flags. */
export function warnOfIdleAliases(
  aliases: Aliases,
  known: readonly string[],
  { warn }: Remarks,
): void {
  for (const pair of aliases) {
    const names = [...known, ...aliases.filter((other) => other !== pair).flat()];
    const unknown = pair.find((name) => candidates(name, names).length === 0);
    if (unknown !== undefined)
      warn(
        say`${mention('alias')} has ${quote(unknown)}, which matches no club.${nearClubs(unknown, known)}`,
      );
  }
}

/** A name, and then every name that aliases join it to. */
export function namesOf(name: string, aliases: Aliases): string[] {
  const names = [name];
  const has = (other: string): boolean => names.some((one) => clubKey(one) === clubKey(other));
  for (let count = 0; count < names.length;) {
    count = names.length;
    for (const pair of aliases) if (pair.some(has)) names.push(...pair.filter((one) => !has(one)));
  }
  return names;
}

/** An alias of a name for itself keeps it from matching any other. */
export function standsAlone(name: string, aliases: Aliases): boolean {
  return aliases.some((pair) => pair.every((one) => clubKey(one) === clubKey(name)));
}

/** A key that is the same for all the names of one club. */
export function identityOf(name: string, aliases: Aliases): string {
  return namesOf(name, aliases).map(clubKey).sort()[0];
}

/** Gives each club one spelling: the right-hand name of an alias, or else the most common. */
export function withOneNameEach(
  { file, entries }: Results,
  aliases: Aliases,
  notice: Notice,
): Results {
  const games = gamesByClub(entries);
  const isPreferred = (name: string): number =>
    Number(aliases.some(([, second]) => clubKey(second) === clubKey(name)));
  const rowsOf = (name: string): number => games.get(name)?.length ?? 0;
  const names = new Map<string, string>();
  for (const spellings of groupedBy(clubsIn(entries), (name) =>
    identityOf(name, aliases),
  ).values()) {
    const [best] = spellings.toSorted(
      (a, b) => isPreferred(b) - isPreferred(a) || rowsOf(b) - rowsOf(a),
    );
    for (const spelling of spellings) names.set(spelling, best);
    if (spellings.length > 1)
      notice(
        `${listed(
          spellings.map((one) => quote(one)),
          'and',
        )} are taken to be one club.`,
      );
  }
  const renamed = withNames(entries, names);
  const alone = renamed.find(({ home, away }) => home === away);
  if (alone) throw refuseAt(file, alone.where, `${quote(alone.away)} cannot play itself`);
  return { file, entries: renamed };
}

export function withNames(entries: readonly Entry[], names: ReadonlyMap<string, string>): Entry[] {
  return entries.map((entry) => ({
    ...entry,
    home: names.get(entry.home) ?? entry.home,
    away: names.get(entry.away) ?? entry.away,
  }));
}

/** Two names of one club never meet, and between them have about as many games as any club. */
function likePairs(entries: readonly Entry[]): string[][] {
  const games = gamesByClub(entries);
  const opponents = opponentsIn(entries);
  const rowsOf = (club: string): number => games.get(club)?.length ?? 0;
  const rarestFirst = clubsIn(entries).sort((a, b) => rowsOf(a) - rowsOf(b));
  const mostRows = rowsOf(rarestFirst[rarestFirst.length - 1]);
  const mayBeOne = (one: string, other: string): boolean =>
    !opponents.get(one)?.has(other) &&
    (rowsOf(one) + rowsOf(other)) / 2 <= MOST_ROWS_EACH * mostRows &&
    areAlike(one, other);
  return rarestFirst.flatMap((one, i) =>
    rarestFirst.slice(i + 1).flatMap((other) => (mayBeOne(one, other) ? [[one, other]] : [])),
  );
}

/** Returns the names that it has warned of. */
export function warnOfSpellings(entries: readonly Entry[], { warn }: Remarks): string[] {
  const pairs = likePairs(entries);
  if (pairs.length === 0) return [];
  const first = listed(
    pairs[0].map((name) => quote(name)),
    'and',
  );
  const addAlias = adviseAlias(pairs);
  warn(
    pairs.length === 1
      ? say`${first} count as two clubs. If they are one, ${addAlias}.`
      : say`${first} count as two clubs, and there are ${pairs.length} such pairs. If each is one club, ${addAlias}.`,
  );
  return pairs.flat();
}

/** Once clubs have several rows each, a name that has very few is probably misspelt. */
export function warnOfRareClubs(
  entries: readonly Entry[],
  except: readonly string[],
  { warn }: Remarks,
): void {
  const clubs = clubsIn(entries);
  const games = gamesByClub(entries);
  const meanRows = (2 * entries.length) / clubs.length;
  if (meanRows < SEVERAL_ROWS) return;
  const rowsOf = (club: string): number => games.get(club)?.length ?? 0;
  const rare = clubs.filter(
    (club) => rowsOf(club) <= Math.max(1, RARE * meanRows) && !except.includes(club),
  );
  for (const club of rare.slice(0, MOST_NAMED)) {
    const rows = rowsOf(club) === 1 ? 'one row' : `${rowsOf(club)} rows`;
    const near = nearClubs(
      club,
      clubs.filter((other) => other !== club),
    );
    warn(
      `${quote(club)} is in only ${rows}, and counts as a club of its own.${near || ' If it is a guest in play-offs, remove those rows.'}`,
    );
  }
}
