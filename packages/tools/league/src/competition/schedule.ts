// Works out a season's remaining games, and whether they are known or rest on a guess.
import { advise, blaming, InputError, mention, quote, say, type Message } from '@oddsmith/kit';
import { counted, withCommas } from '@oddsmith/rng/figures';
import type { Entry } from '../files/results.js';
import type { Fixture } from '../model/league.js';
import type { Choices } from './choices.js';
import type { Current } from './current.js';
import { DAYS_IN_YEAR } from '../model/evidence.js';
import { adviceOnDates } from './dates.js';
import { byPairing, gamesByClub, isToCome, opponentsIn, repeatIn, spanOf } from './entries.js';
import type { Linked } from './history.js';
import { lengthOf, USUAL_MEETINGS, type Length, type Witnesses } from './length.js';
import { missingGames, roundRobin } from './meetings.js';
import { refuseRenamedClub } from './misleading.js';
import { fixtureOf, inOrderOfPlay } from './order.js';
import type { KeptRemarks, Remarks } from './remarks.js';

/** If more pairings than this are repeated, the repeats are not taken for accidental duplicates. */
const MOST_LISTED_TWICE = 2;

export interface Shape extends Length {
  readonly toCome: readonly Fixture[];
  readonly gamesAdded: number;
  /** Whether the length has evidence and no warning concerns a game. If not, nothing is certain. */
  readonly isSure: boolean;
}

/** The file's fields are optional, because a season that has not begun may have no file. */
interface Listing
  extends
    Linked,
    Pick<Witnesses, 'lastSeason'>,
    Partial<Pick<Current, 'file' | 'hasLaterStage' | 'later' | 'rows'>> {
  readonly isNeutral: boolean;
}

/** Refuses a season in which a pairing repeats, if nothing shows how often clubs meet. */
function settledLength(
  listing: Listing,
  { meetings, dates }: Choices,
  { notice, warn }: Remarks,
): Length {
  const { file = '', clubs, entries, later = [], lastSeason } = listing;
  const length = lengthOf({ clubs: clubs.length, entries, later, lastSeason }, meetings);
  if (length && (meetings !== undefined || length.meetings !== 'listed')) return length;
  const [first, second] = repeatIn(entries) as Entry[];
  const twice = `has ${quote(first.home)} at home to ${quote(first.away)} twice, at ${first.where} and ${second.where}`;
  const advice = adviceOnDates(entries, dates);
  if (!length) {
    const text = say`${quote(file, Infinity)} ${twice}, and lists no games to come. If that is one game listed twice, remove a row.${advice} For a longer season, say how often two clubs meet with ${mention('meetings', '3, 4 or listed')}.`;
    throw new InputError([{ setting: 'meetings', file, text }]);
  }
  const span = spanOf(entries);
  if (span && span.last - span.first > DAYS_IN_YEAR)
    warn(say`Games more than a year apart count as one season.${advice}`);
  notice(
    `${quote(file, Infinity)} ${twice}, so the season is taken to be exactly the games that it lists.`,
  );
  return length;
}

/** A sentence of advice on which games may be surplus in a list of fixtures. */
function adviceOnExtraGames(entries: readonly Entry[], dates: Choices['dates']): Message {
  const repeated = byPairing(entries).filter(({ length }) => length > 1);
  const onDates = adviceOnDates(entries, dates);
  if (repeated.length === 0 || repeated.length > MOST_LISTED_TWICE)
    return (
      onDates ||
      say` If some are extra games, such as play-offs, take those rows out, or use ${mention('dates')}.`
    );
  const [{ home, away }] = repeated
    .map(([game]) => game)
    .sort((a, b) => (a.home < b.home ? -1 : 1));
  return say` The game of ${quote(home)} against ${quote(away)} may be listed twice, as under an old date and a new one. If so, remove the duplicate.${onDates}`;
}

function warnOfUnevenList(entries: readonly Entry[], { dates }: Choices, { warn }: Remarks): void {
  const counts = [...gamesByClub(entries)]
    .map(([club, games]) => ({ club, games: games.length }))
    .sort((a, b) => a.games - b.games || (a.club < b.club ? -1 : 1));
  const [fewest, most] = [counts[0], counts[counts.length - 1]];
  if (fewest?.games !== most?.games)
    warn(
      say`The list gives ${quote(most.club)} ${counted(most.games, 'game')} in all, and ${quote(fewest.club)} only ${fewest.games}.${adviceOnExtraGames(entries, dates)} If some are missing, ${advise('give', 'meetings', 'a number')}.`,
    );
}

function tellOfAdded(
  listing: Listing,
  added: number,
  isImplied: boolean,
  { notice, warn }: Remarks,
): void {
  const { entries, hasLaterStage } = listing;
  const listed = entries.filter(isToCome).length;
  const pairs = [...opponentsIn(entries).values()].reduce((sum, { size }) => sum + size, 0) / 2;
  const haveNoneMetTwice = entries.length > 0 && pairs === entries.length;
  if (listed > 0)
    warn(
      say`The file lists ${counted(listed, 'game')} to come, and ${withCommas(added)} more had to be added. If its list is whole, ${advise('give', 'meetings', 'listed')}.`,
    );
  else if (hasLaterStage)
    warn(
      say`The file goes on to a later stage, yet ${counted(added, 'game')} had to be added to its league. If that is over, ${advise('give', 'meetings', 'listed')}.`,
    );
  else if (isImplied && haveNoneMetTwice)
    notice(
      say`No two clubs have met twice yet, and all are taken to meet at home and away. If they do not, ${advise('give', 'meetings', '1 or listed')}.`,
    );
}

/** For a league with no results, which is played round by round. */
export function wholeSeason(clubs: number, { meetings, neutral }: Choices): Shape {
  const legs = typeof meetings === 'number' ? meetings : USUAL_MEETINGS;
  const toCome = roundRobin(clubs, legs).map((game) => ({ ...game, isNeutral: neutral }));
  return { meetings: legs, evidence: 'given', toCome, gamesAdded: 0, isSure: true };
}

function scheduleOf(listing: Listing, choices: Choices, remarks: Remarks): Omit<Shape, 'isSure'> {
  const { clubs, entries, isNeutral } = listing;
  const listed = inOrderOfPlay(entries.filter(isToCome).map((entry) => fixtureOf(entry, clubs)));
  // One game's odds do not depend on the others to come.
  if (choices.fixture)
    return { meetings: 'listed', evidence: 'given', toCome: listed, gamesAdded: 0 };

  const cancelled = entries.filter(({ result }) => result === 'cancelled').length;
  if (cancelled > 0)
    remarks.warn(
      `The file has ${counted(cancelled, 'cancelled game')}. Such games give no points, and are not played again.`,
    );
  const { meetings, evidence } = settledLength(listing, choices, remarks);
  if (meetings === 'listed') {
    warnOfUnevenList(entries, choices, remarks);
    return { meetings, evidence, toCome: listed, gamesAdded: 0 };
  }

  const missing = missingGames(
    clubs,
    entries.map((entry) => fixtureOf(entry, clubs)),
    meetings,
  );
  const isUsual = meetings === USUAL_MEETINGS && ['guess', 'many clubs'].includes(evidence);
  if (missing.length > 0) tellOfAdded(listing, missing.length, isUsual, remarks);
  const hostless = missing.filter((game) => game.isNeutral).length;
  if (hostless > 0 && !isNeutral)
    remarks.notice(
      `The file does not show who hosts ${counted(hostless, 'game')} to come, so a neutral ground is assumed.`,
    );
  const added = missing.map((game) => ({ ...game, isNeutral: isNeutral || game.isNeutral }));
  const gamesAdded = listed.length > 0 ? added.length : 0;
  return { meetings, evidence, toCome: inOrderOfPlay([...listed, ...added]), gamesAdded };
}

/** `remarks` must hold every warning so far that concerns this season's games. */
export function shapeOf(listing: Listing, choices: Choices, remarks: KeptRemarks): Shape {
  const schedule = scheduleOf(listing, choices, remarks);
  // Over two seasons, a club that goes down and one that comes up would look like a renamed club.
  const { file, rows = [] } = listing;
  const span = spanOf(rows);
  if (file && (!span || span.last - span.first < DAYS_IN_YEAR))
    blaming('results', () => refuseRenamedClub(file, rows, choices.alias ?? []));
  return { ...schedule, isSure: schedule.evidence !== 'guess' && remarks.warnings.length === 0 };
}
