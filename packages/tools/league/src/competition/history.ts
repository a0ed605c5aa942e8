// Links earlier seasons to the current season: orders them, picks a group and matches club names.
import { mention, quote, say, type Mention, type Message } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';

import { clubsIn, figuresOf, type Entry } from '../files/results.js';
import { DAYS_IN_YEAR } from '../model/evidence.js';
import { cameDown, namesLinked, tellOfLinks } from './changes.js';
import { sameSeasonIn } from './dates.js';
import { spanOf } from './entries.js';
import { groupsIn } from './groups.js';
import type { Remarks } from './remarks.js';
import { withEachGameOnce } from './repeats.js';
import { withCredibleDates, type FileSeason } from './seasons.js';
import { leagueStage } from './league-stage.js';
import { warnOfSpellings, withNames, type Aliases } from './spellings.js';

/** Clubs and games, under the names of the latest season. */
export interface Linked {
  readonly clubs: readonly string[];
  readonly entries: readonly Entry[];
}

export interface Earlier extends Linked {
  readonly yearsToNext: number;
  /** Maps this season's club names to the next season's names for the same clubs. */
  readonly links: ReadonlyMap<string, string>;
  /** The games of its other divisions or groups. */
  readonly others: readonly Entry[];
  /** All its games under their original names, including any second phase, to show its length. */
  readonly allGames: readonly Entry[];
}

/** Older seasons would contribute less than 1% to the fitted levels. */
const MOST_SEASONS = 12;

/** Marks a remark on what is left out, so that the page can show it beside the files. */
const HISTORY: Mention = { setting: 'history', isWord: true };
const MOST_CLUBS = 128;
/** A season that shares a smaller fraction of its clubs with the next is from another league. */
const LEAST_SHARED = 0.4;

const SILENT: Remarks = { notice() {}, warn() {} };

/** Sorts by date if every season has dates, and otherwise keeps the given order. */
function oldestFirst(seasons: readonly FileSeason[]): readonly FileSeason[] {
  const starts = new Map(seasons.map((season) => [season, spanOf(season.entries)?.first ?? NaN]));
  if ([...starts.values()].includes(NaN)) return seasons;
  return seasons.toSorted((a, b) => (starts.get(a) ?? 0) - (starts.get(b) ?? 0));
}

/** The games of the group (or groups, in a tie) that shares the most clubs with `next`. */
function nearestLeague(season: FileSeason, next: readonly string[], aliases: Aliases): Entry[] {
  const groups = groupsIn(leagueStage(season.entries, SILENT));
  const shared = groups.map(({ entries }) => namesLinked(clubsIn(entries), next, aliases).size);
  return groups
    .filter((_, i) => shared[i] === Math.max(...shared))
    .flatMap(({ entries }) => withEachGameOnce(season.file, entries, SILENT));
}

/** The clubs of the latest season, across all its groups. */
export function latestClubs(seasons: readonly FileSeason[]): string[] {
  return clubsIn(leagueStage(oldestFirst(seasons).at(-1)?.entries ?? [], SILENT));
}

function linkTo(
  next: Linked,
  season: FileSeason,
  seasons: readonly FileSeason[],
  aliases: Aliases,
  remarks: Remarks,
): Earlier | { readonly whyNot: Message } {
  const all = withCredibleDates(nearestLeague(season, next.clubs, aliases), remarks).filter(
    figuresOf,
  );
  const start = spanOf(next.entries)?.first ?? Infinity;
  const entries = all.filter(({ day = -Infinity }) => day < start);
  if (all.length === 0 && season.entries.some(({ stage }) => stage === 'knock-out'))
    return { whyNot: 'it is a cup, and only league games tell strength' };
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
      whyNot: say`it shares ${links.size > 0 ? `only ${counted(links.size, 'club')}` : 'no club'} with the season after it. If their names differ, ${mention('alias')} joins them, and if it is a higher division, ${mention('relegated')} names those that came down`,
    };

  if (entries.length < all.length)
    remarks.warn(
      `Left out ${counted(all.length - entries.length, 'game')} of the history, played after the next season began.`,
    );
  tellOfLinks(links, aliases, remarks);
  warnOfSpellings(entries, remarks);
  const renamed = withNames(entries, links);
  const gap = start - (spanOf(entries)?.last ?? NaN);
  const yearsToNext = 1 + (Number.isFinite(gap) ? Math.floor(gap / DAYS_IN_YEAR) : 0);
  const others = leagueStage(season.entries, SILENT).filter(({ home }) => !names.includes(home));
  const ofFile = seasons.filter(({ file }) => file === season.file).flatMap((one) => one.entries);
  const allGames = sameSeasonIn(ofFile, entries, 'last');
  return { clubs: clubsIn(renamed), entries: renamed, yearsToNext, links, others, allGames };
}

/** Whether the file puts a whole season in a different division or group from `current`. */
function isOtherLeague({ entries }: FileSeason, current: Linked): boolean {
  const leagueOf = ({ division, group }: Entry): string =>
    [division, group].filter(Boolean).join(' ');
  const own = current.entries.map(leagueOf);
  return (
    !own.includes('') &&
    own.length > 0 &&
    entries.map(leagueOf).every((name) => name && !own.includes(name))
  );
}

/** The seasons that can be used, the oldest first. `ownFile` has the `current` games. */
export function historyOf(
  current: Linked,
  ownFile: string | undefined,
  seasons: readonly FileSeason[],
  aliases: Aliases,
  remarks: Remarks,
): Earlier[] {
  const history: Earlier[] = [];
  for (const season of oldestFirst(seasons).toReversed()) {
    if (history.length === MOST_SEASONS) {
      remarks.notice(
        say`The ${HISTORY} has more than ${MOST_SEASONS} seasons, and the earlier ones are left out.`,
      );
      break;
    }
    const earlier = linkTo(history[0] ?? current, season, seasons, aliases, remarks);
    // Warnings are saved in the result, so they omit the path, which differs between machines.
    const name = season.name
      ? `season ${quote(season.name)}`
      : `file ${quote(season.file.replace(/.*[/\\]/, ''))}`;
    if (!('whyNot' in earlier)) history.unshift(earlier);
    else if (season.file !== ownFile || !isOtherLeague(season, current))
      remarks.warn(say`The ${HISTORY}'s ${name} is left out: ${earlier.whyNot}.`);
  }
  const missed = (history.at(-1)?.yearsToNext ?? 1) - 1;
  if (missed > 0)
    remarks.warn(
      `The history ends more than ${counted(missed, 'year')} before this season, so clubs that have come up since then start as new.`,
    );
  return history;
}

/** The clubs of a season that played in a higher division in the season `before`. */
export function relegatedTo(
  { clubs }: Linked,
  before: Earlier | undefined,
  aliases: Aliases,
): string[] {
  if (!before) return [];
  const arrivals = clubs.filter((club) => !before.clubs.includes(club));
  return cameDown(arrivals, before.others, before.entries[0].division, aliases);
}
