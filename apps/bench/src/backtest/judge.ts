// Holds forecasts against what really happened.
import { createLeagueSimulation, fitLevels, solveGames } from '@oddsmith/league/internal';
import type { Constants, League, Prospect } from '@oddsmith/league/internal';

export interface Scores {
  /** The ranked probability score. Lower is better. */
  readonly score: number;
  /** Forecast less real, in points of percent. */
  readonly homeWins: number;
  readonly draws: number;
}

const SEASONS_SIMULATED = 1000;
/** A rolling forecast is fitted again after so many games. */
const STRIDE = 50;

/** The season as it stood after `count` games, with those up to `end` still to come. */
function asItStood(season: League, count: number, end?: number, constants?: Constants): League {
  const known = { ...season, played: season.played.slice(0, count) };
  const levels = fitLevels(known, season.history, constants);
  return { ...known, levels, toCome: season.played.slice(count, end) };
}

function after(season: League, share: number, constants?: Constants): League {
  return asItStood(season, Math.floor(share * season.played.length), undefined, constants);
}

/** Each league's games to come are real ones, and have their goals. */
function scoresOf(leagues: readonly League[]): Scores {
  let [games, score, homeWins, draws] = [0, 0, 0, 0];
  for (const league of leagues) {
    solveGames(league, league.toCome).fixtures.forEach(({ homeWin, draw, awayWin }, i) => {
      const [home, away] = (league.toCome as League['played'])[i].goals;
      score += ((homeWin - Number(home > away)) ** 2 + (awayWin - Number(home < away)) ** 2) / 2;
      homeWins += homeWin - Number(home > away);
      draws += draw - Number(home === away);
      games++;
    });
  }
  return { score: score / games, homeWins: (100 * homeWins) / games, draws: (100 * draws) / games };
}

/** Knowing a share of each season's games, and forecasting the rest. */
export function judge(seasons: readonly League[], share: number, constants?: Constants): Scores {
  return scoresOf(seasons.map((season) => after(season, share, constants)));
}

/** From game 51 on, forecasting 50 games at a time. */
export function judgeRolling(seasons: readonly League[], constants?: Constants): Scores {
  const steps = seasons.flatMap((season) =>
    Array.from({ length: Math.ceil(season.played.length / STRIDE) - 1 }, (_, i) =>
      asItStood(season, (i + 1) * STRIDE, (i + 2) * STRIDE, constants),
    ),
  );
  return scoresOf(steps);
}

function prospectsOf(league: League, count: number): readonly Prospect[] {
  const simulation = createLeagueSimulation(league, 'goal-difference', 1, 'xoshiro');
  return simulation.summarize(simulation.runBlock(0, count), count).teams;
}

/** The share of clubs whose real final points lay inside the forecast's 90% range. */
export function coverage(seasons: readonly League[], share: number): number {
  const inside = seasons.flatMap((season) => {
    const ended = prospectsOf({ ...season, toCome: [] }, 1);
    const real = new Map(ended.map(({ name, points }) => [name, points]));
    return prospectsOf(after(season, share), SEASONS_SIMULATED).map(
      ({ name, pointsLow, pointsHigh }) => {
        const points = real.get(name) ?? NaN;
        return points >= pointsLow && points <= pointsHigh;
      },
    );
  });
  return inside.filter(Boolean).length / inside.length;
}
