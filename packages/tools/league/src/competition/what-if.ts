// Applies `--deduct` and `--assume`, which change the table but not the clubs' fitted levels.
import type { Pair } from '@oddsmith/football-core/internal';
import { blaming, mention, quote, refuseSetting, say } from '@oddsmith/kit';
import { findClub, matchClub } from '../files/club-names.js';
import type { Notice } from '../files/text.js';
import type { Fixture, League, Played } from '../model/league.js';
import { namesOf, type Aliases } from './spellings.js';

export interface Deduction {
  readonly club: string;
  readonly points: number;
}

export interface Assumption {
  readonly home: string;
  readonly away: string;
  readonly goals: Pair<number>;
}

export interface WhatIf {
  readonly deduct?: readonly Deduction[];
  readonly assume?: readonly Assumption[];
  readonly alias?: Aliases;
}

/** The first of `name` and its aliases that matches one of the `clubs`, or else `name`. */
export function spellingAmong(
  name: string,
  clubs: readonly string[],
  aliases: Aliases = [],
): string {
  return namesOf(name, aliases).find((one) => matchClub(one, clubs)) ?? name;
}

/** The index in `clubs` of the club that the user's `name` refers to. */
export function placeOfClub(
  name: string,
  clubs: readonly string[],
  aliases: Aliases | undefined,
  notice: Notice,
): number {
  return clubs.indexOf(findClub(spellingAmong(name, clubs, aliases), undefined, clubs, notice));
}

/** The first game to come that `home` hosts or, failing that, one on neutral ground. */
export function gameBetween(
  home: number,
  away: number,
  games: readonly Fixture[],
): Fixture | undefined {
  return (
    games.find((game) => game.home === home && game.away === away) ??
    games.find((game) => game.home === away && game.away === home && game.isNeutral)
  );
}

/** How the latest game of `home` against `away` ended, if there has been one. */
export function resultText(
  home: number,
  away: number,
  played: readonly Played[],
  clubs: readonly string[],
): string | undefined {
  const game = played.findLast((one) => one.home === home && one.away === away);
  const how = game?.isAssumed ? 'is already assumed to end' : 'has been played, and ended';
  return (
    game && `${quote(clubs[home])} at home to ${quote(clubs[away])} ${how} ${game.goals.join('-')}.`
  );
}

export function withWhatIfs(
  league: League,
  { deduct = [], assume = [], alias }: WhatIf,
  notice: Notice,
): League {
  const clubs = league.teams.map(({ name }) => name);
  const placeOf = (name: string, setting: string): number =>
    blaming(setting, () => placeOfClub(name, clubs, alias, notice));
  const deductions = [...league.deductions];
  for (const { club, points } of deduct) deductions[placeOf(club, 'deduct')] += points;

  const played = [...league.played];
  const toCome = [...league.toCome];
  for (const { goals, ...names } of assume) {
    const [home, away] = [names.home, names.away].map((name) => placeOf(name, 'assume'));
    const game = gameBetween(home, away, toCome);
    if (!game) {
      const other = gameBetween(away, home, toCome) ? ' Name the home side first.' : '';
      const isNone =
        resultText(home, away, played, clubs) ??
        `${quote(clubs[home])} at home to ${quote(clubs[away])} is not such a game.`;
      throw refuseSetting(
        'assume',
        say`${mention('assume')} needs a game that is still to play, and ${isNone}${other}`,
      );
    }
    toCome.splice(toCome.indexOf(game), 1);
    played.push({ ...game, home, away, goals, isAssumed: true });
  }
  const competition = { ...league.competition, gamesToCome: toCome.length };
  return { ...league, deductions, played, toCome, competition };
}
