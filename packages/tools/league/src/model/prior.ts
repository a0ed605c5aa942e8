// The normal prior on the levels before a season's first game.
import { LEAGUE, type Constants } from './constants.js';
import type { Clubs } from './league.js';
import { attackOf, defenceOf, homeOf, scoringOf, usualLevels } from './levels.js';

export interface Belief {
  readonly mean: readonly number[];
  readonly covariance: readonly (readonly number[])[];
}

/** Adds variance to a club's levels. A `spread` of 1 is the uncertainty of an unknown club. */
function addDoubt(covariance: number[][], club: number, spread: number, forecast: Constants): void {
  const attack = spread * forecast.attackSpread;
  const defence = spread * forecast.defenceSpread;
  const shared = forecast.likeness * attack * defence;
  covariance[attackOf(club)][attackOf(club)] += attack * attack;
  covariance[defenceOf(club)][defenceOf(club)] += defence * defence;
  covariance[attackOf(club)][defenceOf(club)] += shared;
  covariance[defenceOf(club)][attackOf(club)] += shared;
}

/** Adds a share of the usual variance of the league's scoring level and home advantage. */
function addLeagueDoubt(covariance: number[][], clubs: number, share: number): void {
  covariance[scoringOf(clubs)][scoringOf(clubs)] += share * LEAGUE.scoringSpread ** 2;
  covariance[homeOf(clubs)][homeOf(clubs)] += share * LEAGUE.homeSpread ** 2;
}

/** The share of a club's spread that its squad leaves unexplained. */
function unexplained(hasSquad: boolean): number {
  return hasSquad ? LEAGUE.spreadWithSquads : 1;
}

/** Starts a new club at `usual`, or above average if relegated. A known squad shrinks the gap. */
function startAsNew(
  mean: number[],
  { teams, hasSquad, relegated }: Clubs,
  club: number,
  usual: number,
): void {
  const share = unexplained(hasSquad[club]);
  const level = relegated?.includes(teams[club].name) ? LEAGUE.relegatedLead : usual;
  mean[attackOf(club)] = level * share * share;
  mean[defenceOf(club)] = mean[attackOf(club)];
}

/** The prior for a season that has no earlier season. */
export function firstPrior(season: Clubs, forecast: Constants): Belief {
  const { hasSquad } = season;
  const mean = usualLevels(hasSquad.length, forecast.home);
  for (const club of hasSquad.keys()) startAsNew(mean, season, club, 0);
  const covariance = mean.map(() => mean.map(() => 0));
  hasSquad.forEach((has, club) => addDoubt(covariance, club, unexplained(has), forecast));
  addLeagueDoubt(covariance, hasSquad.length, 1);
  return { mean, covariance };
}

/**
 * Turns one season's posterior into a later season's prior. Levels regress towards the mean, and
 * their variance grows. Clubs are matched by name, and a promoted club starts below the average.
 */
export function carriedOver(
  belief: Belief,
  before: Clubs,
  after: Clubs,
  years: number,
  forecast: Constants,
): Belief {
  const places = after.teams.map(({ name }) => before.teams.findIndex((one) => one.name === name));
  const clubKept = forecast.clubKept ** years;
  const leagueKept = LEAGUE.leagueKept ** years;
  // For each level, the index of the same level in the earlier season, and the share that is kept.
  const sources = [
    ...places.flatMap((place) =>
      [attackOf, defenceOf].map((levelOf) =>
        place < 0 ? { level: 0, kept: 0 } : { level: levelOf(place), kept: clubKept },
      ),
    ),
    ...[scoringOf, homeOf].map((of) => ({ level: of(before.teams.length), kept: leagueKept })),
  ];
  const mean = usualLevels(places.length, forecast.home).map((usual, i) => {
    const { level, kept } = sources[i];
    return usual + kept * (belief.mean[level] - usual);
  });
  const covariance = sources.map((one) =>
    sources.map((other) => one.kept * other.kept * belief.covariance[one.level][other.level]),
  );
  places.forEach((place, club) => {
    if (place >= 0) {
      const spread = Math.min(1, forecast.summerSpread * Math.sqrt(years));
      return addDoubt(covariance, club, spread, forecast);
    }
    const share = unexplained(after.hasSquad[club]);
    startAsNew(mean, after, club, -forecast.newcomerGap);
    addDoubt(covariance, club, share * forecast.newcomerSpread, forecast);
  });
  addLeagueDoubt(covariance, places.length, 1 - leagueKept * leagueKept);
  return { mean, covariance };
}
