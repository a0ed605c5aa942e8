// Matches one season's clubs to the next season's, and reports the clubs that joined or left.
import { advise, listed, mention, printable, quote, say } from '@oddsmith/kit';
import {
  areAlike,
  areOneClub,
  areSameSide,
  clubKey,
  haveSameWords,
  likeness,
} from '../files/club-names.js';
import { clubsIn, type Entry } from '../files/results.js';
import { standingsOf } from '../season/table.js';
import { groupedBy } from './entries.js';
import { playedIn } from './order.js';
import type { Remarks } from './remarks.js';
import { adviseAlias, identityOf, namesOf, standsAlone, type Aliases } from './spellings.js';

/** If this share of linked names are identical, both seasons are taken to use one spelling. */
const SAME_SOURCE = 0.7;
/** This many bottom places are assumed to be relegated, even if a new club has a similar name. */
const SURELY_RELEGATED = 2;

/** Maps each of the `earlier` names to the club in `later` that it refers to, if there is one. */
export function namesLinked(
  earlier: readonly string[],
  later: readonly string[],
  aliases: Aliases,
): Map<string, string> {
  const byIdentity = new Map(later.map((club) => [identityOf(club, aliases), club]));
  const joined = earlier.flatMap((name): [string, string][] => {
    const club = byIdentity.get(identityOf(name, aliases));
    return club === undefined ? [] : [[name, club]];
  });
  // A name that is in both seasons, or is aliased to itself, is never taken as an abbreviation.
  const whole = new Set([
    ...earlier.map(clubKey).filter((key) => later.some((club) => clubKey(club) === key)),
    ...[...earlier, ...later].filter((name) => standsAlone(name, aliases)).map(clubKey),
  ]);
  const [names, clubs] = [earlier, later].map((all) =>
    all.filter((name) => !whole.has(clubKey(name))),
  );
  const match = (name: string, club: string): boolean =>
    namesOf(name, aliases).some((one) =>
      namesOf(club, aliases).some((other) => areOneClub(one, other)),
    );
  const pairs = names.flatMap((name) =>
    clubs.filter((club) => match(name, club)).map((club): [string, string] => [name, club]),
  );
  // "Barcelona" matches "FC Barcelona", although it could also abbreviate "Espanyol de Barcelona".
  const closest = [...joined, ...pairs.filter(([name, club]) => haveSameWords(name, club))];
  const isClear = (pair: [string, string]): boolean =>
    (closest.includes(pair) ? closest : [...pairs, ...joined]).every(
      (other) => other === pair || (other[0] !== pair[0] && other[1] !== pair[1]),
    );
  return new Map([...joined, ...pairs.filter(isClear)]);
}

function isOneSource(links: ReadonlyMap<string, string>): boolean {
  return (
    [...links].filter(([name, club]) => clubKey(name) === clubKey(club)).length >=
    SAME_SOURCE * links.size
  );
}

export function tellOfLinks(
  links: ReadonlyMap<string, string>,
  aliases: Aliases,
  { notice, warn }: Remarks,
): void {
  const isNumber = (name: string): boolean => /^\d+(\.0)?$/.test(name);
  if ([...links].some(([name, club]) => isNumber(name) && name === club))
    warn(
      'The clubs are only numbers, which may mean other clubs in each season. If the source numbers them afresh, the history is of the wrong clubs: use their names, or leave it out.',
    );
  for (const [name, club] of links) {
    if (identityOf(name, aliases) === identityOf(club, aliases)) continue;
    const text = `${quote(name)} in the history is taken to be ${printable(club)}.`;
    if (!isOneSource(links) || haveSameWords(name, club)) notice(text);
    else
      warn(
        say`${text} If it is, ${adviseAlias([[name, club]])}. If it is another club, ${adviseAlias([[name, name]])}.`,
      );
  }
}

/** From the top of the table down. */
function rankedIn(entries: readonly Entry[]): string[] {
  const clubs = clubsIn(entries);
  const standings = standingsOf(
    playedIn(entries, clubs),
    clubs.map(() => 0),
  );
  return clubs.toSorted(
    (a, b) => standings[clubs.indexOf(b)].points - standings[clubs.indexOf(a)].points,
  );
}

/**
 * Those of `clubs` that played in a higher division than `own` in `season`. If the divisions are
 * not numbered, a club counts as relegated if it finished in the lower half of the other division.
 */
export function cameDown(
  clubs: readonly string[],
  season: readonly Entry[],
  own: string | undefined,
  aliases: Aliases,
): string[] {
  return [...groupedBy(season, ({ division }) => division)].flatMap(([division, entries]) => {
    if (division === undefined || own === undefined || division === own) return [];
    const ranked = rankedIn(entries);
    const [theirs, ours] = [division, own].map((name) => Number(/\d+/.exec(name)?.[0]));
    const areNumbered = division.replace(/\d+/, '#') === own.replace(/\d+/, '#');
    const isFromAbove = (name: string): boolean =>
      areNumbered ? theirs < ours : 2 * ranked.indexOf(name) >= ranked.length;
    return [...namesLinked(ranked, clubs, aliases)]
      .filter(([name]) => isFromAbove(name))
      .map(([, club]) => club);
  });
}

export interface Summer {
  readonly clubs: readonly string[];
  readonly relegated: readonly string[];
  /** The previous season's games under the current names. `links` maps its old names to those. */
  readonly before: readonly Entry[];
  readonly links: ReadonlyMap<string, string>;
  /** Clubs that the file has in another division or group, in either season. */
  readonly elsewhere: readonly string[];
  readonly aliases: Aliases;
}

/** Reports how each new club is rated, and warns if it may be a departed club under a new name. */
export function tellOfChanges(
  { clubs, relegated, before, links, elsewhere, aliases }: Summer,
  { notice, warn }: Remarks,
): void {
  const ranked = rankedIn(before);
  const arrivals = clubs.filter((club) => !ranked.includes(club)).sort();
  for (const club of arrivals)
    notice(
      relegated.includes(club)
        ? `${quote(club)} came down from a higher division, so it starts above the average.`
        : `${quote(club)} is not in the season before, so it is taken to be new and starts below the average.`,
    );
  const strangers = arrivals.filter(
    (club) => !relegated.includes(club) && !elsewhere.includes(club),
  );
  const gone = ranked.filter((name) => !clubs.includes(name) && !elsewhere.includes(name));
  for (const name of gone) {
    const place = ranked.indexOf(name);
    const possible = strangers
      .filter(
        (club) => areSameSide(name, club) && ![name, club].some((one) => standsAlone(one, aliases)),
      )
      .sort((a, b) => likeness(name, b) - likeness(name, a));
    const [likeliest] = possible;
    if (!likeliest) continue;
    // A new club is suggested only for the departed club whose name is the most similar.
    const isNearest = gone.every(
      (other) => likeness(other, likeliest) <= likeness(name, likeliest),
    );
    const sharesWord = isNearest && likeness(name, likeliest) >= 1;
    const isAlike =
      areAlike(name, likeliest) ||
      (sharesWord && !isOneSource(links) && place < ranked.length - SURELY_RELEGATED);
    const stayedBelow = ranked.slice(place).filter((club) => clubs.includes(club)).length;
    const isUpperHalf = 2 * place < ranked.length;
    // If some clubs were relegated into the league, a top-half club may simply have been promoted.
    const isOddLoss = isUpperHalf ? relegated.length === 0 : stayedBelow > 0 && !isOneSource(links);
    if (!isAlike && !isOddLoss) continue;
    const hasReason = isAlike || sharesWord || (gone.length === 1 && strangers.length === 1);
    const ifRenamed = hasReason
      ? say`Of the new clubs, which start below the average, ${quote(likeliest)} is nearest in name. If they are one club, ${adviseAlias([[name, likeliest]])}.`
      : say`If it is one of the new clubs, ${listed(
          possible.toSorted().map((club) => quote(club)),
          'or',
        )}, join the two names with ${mention('alias')}.`;
    const ifPromoted =
      isUpperHalf && !isAlike
        ? say` If it went up, name those that came down: ${advise('give', 'relegated', '"A,B"')}.`
        : '';
    warn(
      say`${quote(name)}, in place ${place + 1} of the season before, has gone. ${ifRenamed}${ifPromoted}`,
    );
  }
}
