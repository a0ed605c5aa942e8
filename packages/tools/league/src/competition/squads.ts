// Gives each club of a league its squad, or an average side.
import type { Team } from '@oddsmith/football-core/internal';
import { mention, quote, quotedForShell, refuseSetting, say } from '@oddsmith/kit';
import { clubKey, findClub, matchClub, nearClubs } from '../files/club-names.js';
import type { Squads } from '../files/squads.js';
import { averageTeam, teamsOf } from '../files/teams.js';
import type { Notice } from '../files/text.js';
import type { Clubs } from '../model/league.js';
import { namesOf, type Aliases } from './spellings.js';

export interface SquadSource {
  readonly squads?: Squads;
  readonly isStretched: boolean;
  readonly aliases: Aliases;
}

/** Each club's name in the squad file, if it is there. */
function squadNames(
  clubs: readonly string[],
  squads: Squads,
  aliases: Aliases,
  notice: Notice,
): (string | undefined)[] {
  const exact = new Set(clubs.map(clubKey));
  const free = squads.clubs.filter((club) => !exact.has(clubKey(club)));
  const names = clubs.map((club) => {
    const same = squads.clubs.find((other) => clubKey(other) === clubKey(club));
    if (same) return same;
    const others = namesOf(club, aliases).slice(1);
    const alias = others.find((name) => matchClub(name, squads.clubs));
    if (alias) return findClub(alias, squads.file, squads.clubs, notice);
    if (matchClub(club, free)) return findClub(club, squads.file, free, notice);
    const near = nearClubs(others[0] ?? club, free);
    notice(
      say`${quote(club)} has no squad in ${quote(squads.file, Infinity)}, so it starts as an average side.${near} ${quotedForShell(mention('alias', `${club}=NAME`))} links the club to its name in that file.`,
    );
    return undefined;
  });
  const twice = names.findIndex((name, i) => name !== undefined && names.indexOf(name) !== i);
  if (twice < 0) return names;
  const pair = [names.indexOf(names[twice]), twice].map((i) => quote(clubs[i])).join(' and ');
  throw refuseSetting(
    'alias',
    say`${pair} both match the squad of ${quote(names[twice] ?? '')}. Tell them apart with ${mention('alias')}.`,
  );
}

export function withSquads(
  clubs: readonly string[],
  { squads, isStretched, aliases }: SquadSource,
  notice: Notice,
): Omit<Clubs, 'played'> {
  const names = squads ? squadNames(clubs, squads, aliases, notice) : clubs.map(() => undefined);
  const found = names.filter((name) => name !== undefined);
  const own = squads ? teamsOf(squads, found, isStretched, notice) : [];
  return {
    teams: names.map((name, i) =>
      name === undefined
        ? averageTeam(clubs[i], own)
        : { ...own[found.indexOf(name)], name: clubs[i] },
    ),
    hasSquad: names.map((name) => name !== undefined),
  };
}

/** The teams of an earlier season. A club that is still in the league gets its current squad. */
export function earlierSquads(
  clubs: readonly string[],
  today: Omit<Clubs, 'played'>,
): Omit<Clubs, 'played'> {
  const own = today.teams.filter((_, club) => today.hasSquad[club]);
  const squadOf = (club: string): Team | undefined => own.find(({ name }) => name === club);
  return {
    teams: clubs.map((club) => squadOf(club) ?? averageTeam(club, own)),
    hasSquad: clubs.map((club) => squadOf(club) !== undefined),
  };
}
