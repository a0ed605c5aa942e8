// Settles which clubs play.
import { InputError, quote, refuseFile } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { areTwoSingleWords, findClub, matchClub } from '../files/club-names.js';
import { clubsIn, figuresOf, type Entry } from '../files/results.js';
import { CLUB_LIMITS } from '../model/league.js';
import type { Choices, Sources } from './choices.js';
import type { Linked } from './history.js';
import type { Remarks } from './remarks.js';
import { identityOf } from './spellings.js';
import { spellingAmong } from './what-if.js';

/** The clubs that one file has. */
interface Roll {
  readonly file: string;
  readonly clubs: readonly string[];
}

function allOf({ file, clubs }: Roll): readonly string[] {
  const { fewest, most } = CLUB_LIMITS;
  if (clubs.length >= fewest && clubs.length <= most) return clubs;
  const help = clubs.length > most ? '; name those that play with --teams "A,B,C"' : '';
  throw refuseFile(
    file,
    `has ${counted(clubs.length, 'club')}, and a league has ${fewest} to ${most}${help}`,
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
    // Beside Dundee United, Dundee is another club.
    const unclaimed = lastSeason
      .filter((club) => [-1, i].includes(identities.indexOf(identityOf(club, alias))))
      .filter((club) => club.length > name.length || !areTwoSingleWords(club, name));
    const isAmong = (some: readonly string[]): boolean =>
      matchClub(spellingAmong(name, some, alias), some) !== undefined;
    const find = ({ file, clubs }: Roll): string =>
      findClub(spellingAmong(name, clubs, alias), file, clubs, notice);
    if (roll && isAmong(roll.clubs)) return find(roll);
    if (isAmong(unclaimed)) return find({ file: 'the history', clubs: unclaimed });
    // With only a history, it is a club that is new to the league.
    return roll ? find(roll) : name;
  });
  const found = clubs.map((club) => identityOf(club, alias));
  const twice = clubs.find((_, i) => found.indexOf(found[i]) !== i);
  if (twice) throw new InputError(`--teams names ${quote(twice)} twice.`);
  return clubs;
}

/** The clubs that play, and those of the `entries` that are between them. */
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
    const clubs = namedClubs(teams, roll, lastSeason, choices, remarks);
    const isKept = ({ home, away }: Entry): boolean => clubs.includes(home) && clubs.includes(away);
    const lost = entries.filter((entry) => figuresOf(entry) && !isKept(entry)).length;
    if (lost > 0)
      remarks.warn(
        `--teams leaves out ${counted(lost, 'result')} of other clubs' games, so the forecast does not know them. For one game's odds from the whole file, use solve --fixture "A,B".`,
      );
    return { clubs, entries: entries.filter(isKept) };
  }
  if (results && roll) return { clubs: allOf(roll), entries };
  if (fixture.length > 0 && lastSeason.length > 0)
    return { clubs: allOf({ file: 'the history', clubs: lastSeason }), entries };
  if (!roll)
    throw new InputError(
      '--history needs this season too: its --results, or its clubs as --teams "A,B,C".',
    );
  return {
    clubs: fixture.length > 0 ? namedClubs(fixture, roll, [], choices, remarks) : allOf(roll),
    entries,
  };
}
