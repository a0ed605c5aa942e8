// Judges the league's forecasts against real seasons.
import { createLeagueSimulation, fitLevels, loadLeague, solveLeague } from '@oddsmith/league';
import type { Forecast, League, LeagueSettings, Played, Prospect } from '@oddsmith/league';
import { readFile } from 'node:fs/promises';

export interface Scores {
  /** The ranked probability score. Lower is better. */
  readonly score: number;
  /** Forecast less real, in points of percent. */
  readonly homeWins: number;
  readonly draws: number;
}

const SEASONS_SIMULATED = 500;

export function readSeason(
  files: Pick<LeagueSettings, 'results' | 'squads' | 'alias'>,
): Promise<League> {
  const read = async (name: string): Promise<object> => ({
    bytes: await readFile(name),
    savedAt: 0,
  });
  const reader = { files: { read }, notice: () => {} } as unknown as Parameters<
    typeof loadLeague
  >[1];
  return loadLeague({ ...files, scale: 'fitted', neutral: false, seed: '0' }, reader);
}

export function withoutShots(season: League): League {
  return {
    ...season,
    played: season.played.map(({ home, away, goals }) => ({ home, away, goals })),
  };
}

/** The season as it stood after a share of its games, and the games that were then to come. */
function split(season: League, share: number, forecast?: Forecast): [League, Played[]] {
  const count = Math.floor(share * season.played.length);
  const known = { ...season, played: season.played.slice(0, count) };
  return [{ ...known, levels: fitLevels(known, forecast) }, season.played.slice(count)];
}

export function judge(seasons: readonly League[], share: number, forecast?: Forecast): Scores {
  let [games, score, homeWins, draws] = [0, 0, 0, 0];
  for (const season of seasons) {
    const [league, rest] = split(season, share, forecast);
    solveLeague(league, rest).fixtures.forEach(({ homeWin, draw, awayWin }, i) => {
      const [home, away] = rest[i].goals;
      score += ((homeWin - Number(home > away)) ** 2 + (awayWin - Number(home < away)) ** 2) / 2;
      homeWins += homeWin - Number(home > away);
      draws += draw - Number(home === away);
      games++;
    });
  }
  return { score: score / games, homeWins: (100 * homeWins) / games, draws: (100 * draws) / games };
}

/** The share of clubs whose real final points lay inside the forecast's 90% range. */
export function coverage(seasons: readonly League[], share: number): number {
  const inside = seasons.flatMap((season) => {
    const prospects = (league: League, count: number): readonly Prospect[] => {
      const simulation = createLeagueSimulation(league, 'goal-difference', 1, 'xoshiro');
      return simulation.summarize(simulation.runBlock(0, count), count).teams;
    };
    const real = new Map(prospects(season, 1).map(({ name, points }) => [name, points]));
    return prospects(split(season, share)[0], SEASONS_SIMULATED).map(
      ({ name, pointsLow, pointsHigh }) => {
        const points = real.get(name) ?? NaN;
        return points >= pointsLow && points <= pointsHigh;
      },
    );
  });
  return inside.filter(Boolean).length / inside.length;
}
