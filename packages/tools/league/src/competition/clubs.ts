// Decides which clubs are in the league.
import { blaming, InputError, mention, quote, refuseFile, refuseSetting, say } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { areTwoSingleWords, clubKey, findClub, matchClub } from '../files/club-names.js';
import { clubsIn, figuresOf, type Entry } from '../files/results.js';
import { CLUB_LIMITS } from '../model/league.js';
import type { Choices, Sources } from './choices.js';
import type { Linked } from './history.js';
import type { Remarks } from './remarks.js';
import { identityOf, standsAlone } from './spellings.js';
import { spellingAmong } from './what-if.js';

/** The clubs that one file has. */
interface Roll {
  readonly file: string;
  readonly clubs: readonly string[];
}

function allOf({ file, clubs }: Roll, setting: string): readonly string[] {
  const { fewest, most } = CLUB_LIMITS;
  if (clubs.length >= fewest && clubs.length <= most) return clubs;
  const help =
    clubs.length > most ? say`; name those that play with ${mention('teams', '"A,B,C"')}` : '';
  throw refuseFile(
    file,
    say`has ${counted(clubs.length, 'club')}, and a league has ${fewest} to ${most}${help}`,
    setting,
  );
}

/** Each name is looked for in the roll, and then among last season's clubs. */
function namedClubs(
  names: readonly string[],
  roll: Roll | undefined,
  lastSeason: readonly string[],
  { alias = [] }: Choices,
  { notice }: Remarks,
): string[] {
  const identities = names.map((name) => identityOf(name, alias));
  const clubs = names.map((name, i) => {
    // If the user names both Dundee and Dundee United, "Dundee" must not match "Dundee United".
    const unclaimed = lastSeason
      .filter((club) => [-1, i].includes(identities.indexOf(identityOf(club, alias))))
      .filter(
        (club) =>
          clubKey(club) === clubKey(name) || ![club, name].some((one) => standsAlone(one, alias)),
      )
      .filter((club) => club.length > name.length || !areTwoSingleWords(club, name));
    const isAmong = (some: readonly string[]): boolean =>
      matchClub(spellingAmong(name, some, alias), some) !== undefined;
    const find = ({ file, clubs }: Roll): string =>
      findClub(spellingAmong(name, clubs, alias), file, clubs, notice);
    if (roll && isAmong(roll.clubs)) return find(roll);
    if (isAmong(unclaimed)) return find({ file: 'the history', clubs: unclaimed });
    // With only a history, an unknown name is a club that is new to the league.
    return roll ? find(roll) : name;
  });
  const found = clubs.map((club) => identityOf(club, alias));
  const twice = clubs.find((_, i) => found.indexOf(found[i]) !== i);
  if (twice) throw new InputError(`${quote(twice)} is named twice.`);
  return clubs;
}

/** The league's clubs, and the `entries` in which both sides are among those clubs. */
export function chosenClubs(
  { results, squads }: Sources,
  entries: readonly Entry[],
  lastSeason: readonly string[],
  choices: Choices,
  remarks: Remarks,
): Linked {
  const { teams, fixture = [] } = choices;
  const roll = results ? { file: results.file, clubs: clubsIn(entries) } : squads;
  if (typeof teams === 'object') {
    const clubs = blaming('teams', () => namedClubs(teams, roll, lastSeason, choices, remarks));
    const isKept = ({ home, away }: Entry): boolean => clubs.includes(home) && clubs.includes(away);
    const lost = entries.filter((entry) => figuresOf(entry) && !isKept(entry)).length;
    if (lost > 0)
      remarks.warn(
        say`${mention('teams')} leaves out ${counted(lost, 'result')} of other clubs' games, so the forecast does not know them. For one game's odds from the whole file, use solve ${mention('fixture', '"A,B"')}.`,
      );
    return { clubs, entries: entries.filter(isKept) };
  }
  if (results && roll) return { clubs: allOf(roll, 'results'), entries };
  if (fixture.length > 0 && lastSeason.length > 0)
    return { clubs: allOf({ file: 'the history', clubs: lastSeason }, 'history'), entries };
  if (!roll)
    throw refuseSetting(
      'history',
      say`${mention('history')} also needs the current season: either its ${mention('results')}, or the names of its clubs in ${mention('teams')}.`,
    );
  if (fixture.length === 0) return { clubs: allOf(roll, 'squads'), entries };
  return {
    clubs: blaming('fixture', () => namedClubs(fixture, roll, [], choices, remarks)),
    entries,
  };
}
