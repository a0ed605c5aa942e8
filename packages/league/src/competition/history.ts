// Links earlier seasons to this one: their order, their group, and their clubs' names.
import { advise, mention, printable, quote, say, type Message } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { areAlike, areTwoSingleWords, haveSameWords, matchClub } from '../files/club-names.js';
import { clubsIn, figuresOf, type Entry } from '../files/results.js';
import { DAYS_IN_YEAR } from '../model/evidence.js';
import { spanOf } from './entries.js';
import { groupsIn } from './groups.js';
import type { Remarks } from './remarks.js';
import { withEachGameOnce } from './repeats.js';
import { withCredibleDates, type FileSeason } from './seasons.js';
import { leagueStage } from './shape.js';
import { identityOf, warnOfSpellings, withNames, type Aliases } from './spellings.js';

/** Clubs and games, under the names of the latest season. */
export interface Linked {
  readonly clubs: readonly string[];
  readonly entries: readonly Entry[];
}

export interface Earlier extends Linked {
  readonly yearsToNext: number;
}

/** Of seasons before these, less than a hundredth would be left in the levels. */
const MOST_SEASONS = 12;
const MOST_CLUBS = 128;
/** A season that shares fewer of its clubs with the next is of another league. */
const LEAST_SHARED = 0.4;
/** Where this share of the names are the same, two seasons have one source. */
const SAME_SOURCE = 0.7;
const SILENT: Remarks = { notice() {}, warn() {} };

/** For those of the `earlier` names that mean one of the `later` clubs, that club. */
function namesLinked(
  earlier: readonly string[],
  later: readonly string[],
  aliases: Aliases,
): Map<string, string> {
  const byIdentity = new Map(later.map((club) => [identityOf(club, aliases), club]));
  const links = new Map<string, string>();
  for (const name of earlier) {
    const club = byIdentity.get(identityOf(name, aliases));
    if (club !== undefined) links.set(name, club);
  }
  // One source spells a club in one way: there, Dundee is not short for Dundee United.
  const isSameSource = links.size >= SAME_SOURCE * Math.min(earlier.length, later.length);
  const linked = [...links.values()];
  const unlinked = earlier.filter((name) => !links.has(name));
  const free = later.filter((club) => !linked.includes(club));
  for (const club of free) {
    const name = matchClub(club, unlinked);
    if (name === undefined || matchClub(name, free) !== club) continue;
    const isSure = isSameSource ? haveSameWords(name, club) : !areTwoSingleWords(name, club);
    if (isSure) links.set(name, club);
  }
  return links;
}

/** By their dates if all have some, and else as they were given. */
function oldestFirst(seasons: readonly FileSeason[]): readonly FileSeason[] {
  const starts = new Map(seasons.map((season) => [season, spanOf(season.entries)?.first ?? NaN]));
  if ([...starts.values()].includes(NaN)) return seasons;
  return seasons.toSorted((a, b) => (starts.get(a) ?? 0) - (starts.get(b) ?? 0));
}

/** The games of the season's league or, if it has several, of those with the most of `next`'s clubs. */
function nearestLeague(season: FileSeason, next: readonly string[], aliases: Aliases): Entry[] {
  const groups = groupsIn(leagueStage(season.entries, SILENT));
  const shared = groups.map(({ entries }) => namesLinked(clubsIn(entries), next, aliases).size);
  return groups
    .filter((_, i) => shared[i] === Math.max(...shared))
    .flatMap(({ entries }) => withEachGameOnce(season.file, entries, SILENT));
}

/** The clubs of the latest of some seasons, in all its groups. */
export function latestClubs(seasons: readonly FileSeason[]): string[] {
  return clubsIn(leagueStage(oldestFirst(seasons).at(-1)?.entries ?? [], SILENT));
}

function linkTo(
  next: Linked,
  season: FileSeason,
  aliases: Aliases,
  remarks: Remarks,
): Earlier | { readonly whyNot: Message } {
  const all = withCredibleDates(nearestLeague(season, next.clubs, aliases), remarks).filter(
    figuresOf,
  );
  const start = spanOf(next.entries)?.first ?? Infinity;
  const entries = all.filter(({ day = -Infinity }) => day < start);
  if (entries.length === 0)
    return {
      whyNot: all.length > 0 ? 'it is no earlier than the season after it' : 'it has no results',
    };
  const names = clubsIn(entries);
  if (names.length > MOST_CLUBS)
    return { whyNot: `it has ${names.length} clubs, and ${MOST_CLUBS} is the most` };
  const links = namesLinked(names, next.clubs, aliases);
  if (links.size < LEAST_SHARED * Math.min(names.length, next.clubs.length))
    return {
      whyNot: say`it shares only ${counted(links.size, 'club')} with the season after it. If their names differ, ${mention('alias')} joins them`,
    };

  if (entries.length < all.length)
    remarks.warn(
      `Left out ${counted(all.length - entries.length, 'game')} of the history, played after the next season began.`,
    );
  for (const [name, club] of links)
    if (identityOf(name, aliases) !== identityOf(club, aliases))
      remarks.notice(`${quote(name)} in the history is taken to be ${printable(club)}.`);
  warnOfSpellings(entries, remarks);
  const renamed = withNames(entries, links);
  const gap = start - (spanOf(entries)?.last ?? NaN);
  const yearsToNext = 1 + (Number.isFinite(gap) ? Math.floor(gap / DAYS_IN_YEAR) : 0);
  return { clubs: clubsIn(renamed), entries: renamed, yearsToNext };
}

function tellOfNewClubs(
  clubs: readonly string[],
  before: readonly string[],
  remarks: Remarks,
): void {
  const gone = before.filter((club) => !clubs.includes(club));
  for (const club of clubs.filter((one) => !before.includes(one)).sort()) {
    const isNew = `${quote(club)} is not in the season before, so it starts below the average, as new to the league.`;
    const alike = gone.find((name) => areAlike(name, club));
    if (alike)
      remarks.warn(
        say`${isNew} If it is ${quote(alike)}, ${advise('add', 'alias', quote(`${alike}=${club}`, Infinity))}.`,
      );
    else remarks.notice(isNew);
  }
}

/** The seasons that can be used, the oldest first. */
export function historyOf(
  current: Linked,
  seasons: readonly FileSeason[],
  aliases: Aliases,
  remarks: Remarks,
): Earlier[] {
  const history: Earlier[] = [];
  for (const season of oldestFirst(seasons).slice(-MOST_SEASONS).toReversed()) {
    const earlier = linkTo(history[0] ?? current, season, aliases, remarks);
    const name = season.name ? quote(season.name) : `number ${seasons.indexOf(season) + 1}`;
    if ('whyNot' in earlier)
      remarks.warn(say`The history's season ${name} is left out: ${earlier.whyNot}.`);
    else history.unshift(earlier);
  }
  if (history.length > 0) tellOfNewClubs(current.clubs, history[history.length - 1].clubs, remarks);
  return history;
}
