import { dailyWages, type Formation, type Pair } from '@oddsmith/football-core/internal';
import type { Rng } from '@oddsmith/rng';
import type { League } from '../model/league.js';
import { inRounds, roundsLeft } from './schedule.js';
import { playRounds } from './season.js';
import type { Standing, Tiebreak } from './table.js';

export interface Season {
  /** A game from the results file has `fromFile`. */
  readonly games: readonly {
    round: number;
    home: string;
    away: string;
    goals: Pair<number>;
    fromFile?: true;
  }[];
  /** The days that the simulated rounds took. */
  readonly days: number;
  /** `spending` is in dollars over those days, or null for a club whose squad is not known. */
  readonly table: readonly (Standing & {
    name: string;
    formation: Formation;
    spending: number | null;
  })[];
}

export function playSeason(league: League, tiebreak: Tiebreak, rng: Rng): Season {
  const { teams, played, hasSquad } = league;
  const { games, days, standings, order } = playRounds(league, roundsLeft(league), tiebreak, rng);
  const before = inRounds(played);
  const rounds = [...before, ...inRounds(games.slice(played.length))];
  return {
    games: rounds.flatMap((round, i) =>
      round.map(({ home, away, goals }) => ({
        round: i + 1,
        home: teams[home].name,
        away: teams[away].name,
        goals,
        ...(i < before.length && { fromFile: true as const }),
      })),
    ),
    days,
    table: order.map((club) => ({
      name: teams[club].name,
      ...standings[club],
      formation: teams[club].formation,
      spending: hasSquad[club] ? days * dailyWages(teams[club]) : null,
    })),
  };
}
