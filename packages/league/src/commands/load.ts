// Makes a league from the settings and their files.
import type { Team } from '@oddsmith/football-core/internal';
import { InputError, quote, refuseFile } from '@oddsmith/kit';
import { createRng, type Seed } from '@oddsmith/rng';
import { clubKey, matchClub, nearClubs } from '../files/club-names.js';
import { readResults } from '../files/results.js';
import type { Reader } from '../files/sheet.js';
import { readSquads, type Squads } from '../files/squads.js';
import { averageTeam, findClub, teamsOf } from '../files/teams.js';
import { fitLevels, usualLevels } from '../model/fit.js';
import { CLUB_LIMITS, drawClubs, type League } from '../model/league.js';
import type { LeagueSettings } from './settings.js';

/** The other name that `--alias` gives a club. */
function aliasOf(name: string, { alias = [] }: LeagueSettings): string | undefined {
  const isName = (other: string): boolean => clubKey(other) === clubKey(name);
  return alias.find((pair) => pair.some(isName))?.find((other) => !isName(other));
}

function chosenClubs(
  file: string,
  all: readonly string[],
  settings: LeagueSettings,
  { notice }: Reader,
): readonly string[] {
  if (typeof settings.teams !== 'object') {
    const { fewest, most } = CLUB_LIMITS;
    if (all.length >= fewest && all.length <= most) return all;
    const help = all.length > most ? '; name those that play with --teams "A,B,C"' : '';
    throw refuseFile(
      file,
      `has ${all.length} ${all.length === 1 ? 'club' : 'clubs'}, and a league has ${fewest} to ${most}${help}`,
    );
  }
  const clubs = settings.teams.map((name) =>
    findClub(matchClub(name, all) ? name : (aliasOf(name, settings) ?? name), file, all, notice),
  );
  const twice = clubs.find((club, i) => clubs.indexOf(club) !== i);
  if (twice) throw new InputError(`--teams names ${quote(twice)} twice.`);
  return clubs;
}

/** Each club's name in the squad file, if it is there. */
function squadNames(
  clubs: readonly string[],
  squads: Squads,
  settings: LeagueSettings,
  { notice }: Reader,
): (string | undefined)[] {
  const exact = new Set(clubs.map(clubKey));
  const free = squads.clubs.filter((club) => !exact.has(clubKey(club)));
  const names = clubs.map((club) => {
    const same = squads.clubs.find((other) => clubKey(other) === clubKey(club));
    const alias = aliasOf(club, settings);
    if (same) return same;
    if (alias ?? matchClub(club, free))
      return findClub(alias ?? club, squads.file, alias ? squads.clubs : free, notice);
    const near = nearClubs(club, free);
    notice(
      `${quote(club)} has no squad in ${quote(squads.file, Infinity)}, so it starts as an average side.${near} --alias ${quote(`${club}=NAME`)} joins two names.`,
    );
    return undefined;
  });
  const twice = names.findIndex((name, i) => name !== undefined && names.indexOf(name) !== i);
  if (twice < 0) return names;
  const pair = [names.indexOf(names[twice]), twice].map((i) => quote(clubs[i])).join(' and ');
  throw new InputError(
    `${pair} both match the squad of ${quote(names[twice] ?? '')}. Tell them apart with --alias.`,
  );
}

function ownSquads(
  clubs: readonly string[],
  squads: Squads,
  settings: LeagueSettings,
  reader: Reader,
): (Team | undefined)[] {
  const names = squadNames(clubs, squads, settings, reader);
  const found = names.filter((name) => name !== undefined);
  const teams = teamsOf(squads, found, settings.scale === 'fitted', reader.notice);
  return names.map((name, i) =>
    name === undefined ? undefined : { ...teams[found.indexOf(name)], name: clubs[i] },
  );
}

/** Without a file the seed draws the clubs, the same ones for every verb and generator. */
function drawnLeague({ teams, neutral }: LeagueSettings, seed: Seed): League {
  const clubs = drawClubs(
    createRng(`clubs of ${seed}`, 'seedrandom'),
    typeof teams === 'number' ? teams : CLUB_LIMITS.usual,
  );
  return {
    teams: clubs,
    hasSquad: clubs.map(() => true),
    played: [],
    levels: usualLevels(clubs.length),
    neutral,
  };
}

export async function leagueOf(
  settings: LeagueSettings & { readonly seed: Seed },
  reader: Reader,
): Promise<League> {
  const file = settings.results ?? settings.squads;
  if (!file) return drawnLeague(settings, settings.seed);
  const results = settings.results ? await readResults(settings.results, reader) : undefined;
  const squads = settings.squads ? await readSquads(settings.squads, reader) : undefined;
  const all = results?.clubs ?? squads?.clubs ?? [];
  const clubs = chosenClubs(file, all, settings, reader);
  const own = squads ? ownSquads(clubs, squads, settings, reader) : clubs.map(() => undefined);
  const others = own.filter((team) => team !== undefined);
  const placeOf = (club: number): number => clubs.indexOf(all[club]);
  const known = {
    teams: clubs.map((name, i) => own[i] ?? averageTeam(name, others)),
    hasSquad: own.map(Boolean),
    played: (results?.played ?? [])
      .map((game) => ({ ...game, home: placeOf(game.home), away: placeOf(game.away) }))
      .filter(({ home, away }) => home >= 0 && away >= 0),
    neutral: settings.neutral,
  };
  return { ...known, levels: fitLevels(known) };
}
