// Finds seasons from the dates of games, applies `--dates`, and suggests values for it.
import { mention, refuseAt, refuseFile, say, type Message } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { dateOf, rangeOf } from '../files/dates.js';
import { clubsIn, figuresOf, type Entry, type Results } from '../files/results.js';
import { gamesByClub, spanOf } from './entries.js';
import type { Remarks } from './remarks.js';

/** In days. A winter break can be this long too, so a new season must also repeat pairings. */
const LONG_GAP = 30;
const LONGEST_SEASON = 400;
/** A game this many days from a season's first or last day cannot be in a neighbouring season. */
const WITHIN_A_SEASON = 335;
const LEAST_REPEATED = 0.25;
const FEW_OUT_OF_TURN = 5;
/** Play-offs are no more than this share of a file. */
const MOST_EXTRA = 0.2;

/** Splits games into seasons at long gaps, oldest first. Undated games go in the last season. */
export function partedAtGaps(entries: readonly Entry[]): Entry[][] {
  const dayOf = ({ day = Infinity }: Entry): number => day;
  const stretches: Entry[][] = [];
  entries
    .toSorted((a, b) => dayOf(a) - dayOf(b) || 0)
    .forEach((entry, i, sorted) => {
      if (i === 0 || (entry.day !== undefined && entry.day - dayOf(sorted[i - 1]) >= LONG_GAP))
        stretches.push([]);
      stretches[stretches.length - 1].push(entry);
    });
  const seasons = stretches.slice(0, 1);
  for (const stretch of stretches.slice(1)) {
    const season = seasons[seasons.length - 1];
    const met = new Set(season.map(({ home, away }) => `${home}\0${away}`));
    const repeats = stretch.filter(({ home, away }) => met.has(`${home}\0${away}`)).length;
    const days = (spanOf(stretch)?.last ?? 0) - dayOf(season[0]);
    if (repeats >= LEAST_REPEATED * stretch.length || days > LONGEST_SEASON) seasons.push(stretch);
    else season.push(...stretch);
  }
  return seasons;
}

/**
 * The `entries` between the clubs of `season` that also belong to that season. Stage names are
 * ignored, since a whole second phase may be called play-offs. Gaps are ignored too, since a winter
 * break can look like a new season when clubs meet four times.
 */
export function sameSeasonIn(
  entries: readonly Entry[],
  season: readonly Entry[],
  from: 'first' | 'last',
): Entry[] {
  const clubs = new Set(clubsIn(season));
  const own = entries.filter(
    (entry) =>
      entry.season === season[0]?.season &&
      entry.result !== 'postponed' &&
      clubs.has(entry.home) &&
      clubs.has(entry.away),
  );
  const span = spanOf(season);
  if (!span || season[0].season !== undefined) return own;
  const isNear = (day: number): boolean =>
    Math.abs(day - span[from]) <= WITHIN_A_SEASON || (day >= span.first && day <= span.last);
  return own.filter(({ day = span[from] }) => isNear(day));
}

/** The last day on which all clubs had played equally often, if only a few games follow it. */
function lastEvenDay(entries: readonly Entry[]): number | undefined {
  const days = entries.flatMap(({ day }) => day ?? []).sort((a, b) => b - a);
  const candidates = [...new Set(days.slice(0, Math.floor(MOST_EXTRA * days.length) + 1))].slice(1);
  return candidates.find((last) => {
    const counts = [...gamesByClub(entries.filter(({ day = Infinity }) => day <= last)).values()];
    return (
      counts.length > clubsIn(entries).length / 2 &&
      counts.every(({ length }) => length === counts[0].length)
    );
  });
}

/** A sentence suggesting the `--dates` that would select one regular season, if there are any. */
export function adviceOnDates(entries: readonly Entry[], given: string = '..'): Message {
  const [from, to] = given.split('..');
  const evenDay = lastEvenDay(entries);
  const seasons = partedAtGaps(entries);
  const latest = seasons[seasons.length - 1];
  const isYearOn = (spanOf(latest)?.first ?? 0) - (spanOf(entries)?.first ?? 0) > 300;
  if (
    isYearOn &&
    (evenDay === undefined ||
      clubsIn(latest).length > clubsIn(entries).length / 2 ||
      latest.length < 2)
  )
    return say` If the earlier games are other seasons, ${mention('dates', `${dateOf(latest[0].day ?? 0)}..${to}`)} takes the latest.`;
  if (evenDay === undefined) return '';
  return say` If the extra games are play-offs, ${mention('dates', `${from}..${dateOf(evenDay)}`)} leaves them out.`;
}

/** Counts the games `within` whose round is past the `later` games' median. 0 if rounds restart. */
function outOfTurn(within: readonly Entry[], later: readonly Entry[]): number {
  const roundsOf = (entries: readonly Entry[]): number[] =>
    entries.flatMap(({ round }) => round ?? []).sort((a, b) => a - b);
  const [own, others] = [within, later].map(roundsOf);
  return others[0] > 1 ? own.filter((round) => round > others[others.length >> 1]).length : 0;
}

/** The games within the `dates`, and those before and after them. */
export function withinDates(
  { file, entries }: Results,
  dates: string | undefined,
  { notice, warn }: Remarks,
): Record<'within' | 'before' | 'later', readonly Entry[]> {
  const range = dates === undefined ? undefined : rangeOf(dates);
  if (!range) return { within: entries, before: [], later: [] };
  const [first, last] = range;
  const span = spanOf(entries);
  if (!span)
    throw refuseFile(
      file,
      say`has no dates that can be used, so ${mention('dates')} cannot select games from it`,
      'dates',
    );
  const undated = entries.find((entry) => entry.day === undefined && figuresOf(entry));
  if (undated)
    throw refuseAt(
      file,
      undated.where,
      'a result has no date, so it cannot be placed within the dates',
    );
  const within = entries.filter(({ day = first }) => day >= first && day <= last);
  if (within.length === 0)
    throw refuseFile(
      file,
      `has no game within those dates: its games run from ${dateOf(span.first)} to ${dateOf(span.last)}`,
      'dates',
    );
  const before = entries.filter(({ day = first }) => day < first);
  const later = entries.filter(({ day = first }) => day > last);
  if (later.length > 0) notice(`Left out ${counted(later.length, 'game')} after ${dateOf(last)}.`);
  const start = spanOf(within)?.first ?? first;
  const cutSeason = partedAtGaps([...before, ...within]).find((season) =>
    season.some(({ day }) => day === start),
  );
  const opening = cutSeason?.[0];
  if (
    opening?.day !== undefined &&
    opening.day < first &&
    opening.season === cutSeason?.find(({ day }) => day === start)?.season
  )
    warn(
      say`The dates begin within a season, whose earlier games then give no points. For all of it, use ${mention('dates', dates?.replace(/^[^.]*/, dateOf(opening.day)))} instead.`,
    );
  const early = outOfTurn(within, later);
  if (early > FEW_OUT_OF_TURN)
    warn(
      `${counted(early, 'game')} within the dates are of far later rounds than the others. Are their dates wrong?`,
    );
  return { within, before, later };
}
