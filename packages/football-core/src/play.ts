import type { Rng } from '@oddsmith/rng';
import { drawRestDays, rest, tire } from './calendar.js';
import { playGame, type GameResult } from './game.js';
import { both, checkSettings, type Pair, type Settings } from './settings.js';
import { copyPlayers } from './squad.js';
import { dailyWages, drawTeams, squadOf, type Player, type Team } from './team.js';

export interface Game extends GameResult {
  before: Pair<Player[]>;
  after: Pair<Player[]>;
}

export interface Day {
  day: number;
  /** Dollars so far. */
  spending: Pair<number>;
  game?: Game;
}

export interface Summary {
  games: number;
  wins: Pair<number>;
  draws: number;
  goals: Pair<number>;
  results: Pair<number>[];
}

export interface Tournament {
  /** As they were before day 1. */
  teams: Pair<Team>;
  days: Day[];
  summary: Summary;
}

export function summarize(results: readonly Pair<number>[]): Summary {
  return {
    games: results.length,
    wins: both((team) => results.filter((goals) => goals[team] > goals[1 - team]).length),
    draws: results.filter((goals) => goals[0] === goals[1]).length,
    goals: both((team) => results.reduce((sum, goals) => sum + goals[team], 0)),
    results: [...results],
  };
}

/** Plays a tournament between `teams`, or else between two that it draws first. */
export function playTournament(
  rng: Rng,
  settings: Settings = {},
  teams: Pair<Team> = drawTeams(rng, settings),
): Tournament {
  const { games } = checkSettings(settings);
  const squads = teams.map(squadOf);
  const wages = teams.map(dailyWages);
  const lineUps = (): Pair<Player[]> => both((team) => copyPlayers(squads[team].players));
  const days: Day[] = [];
  const endDay = (game?: Game): void => {
    const day = days.length + 1;
    days.push({ day, spending: both((team) => day * wages[team]), ...(game && { game }) });
  };

  for (let played = 0; played < games; played++) {
    for (let left = played === 0 ? 0 : drawRestDays(rng); left > 0; left--) {
      for (const squad of squads) rest(squad, rng);
      endDay();
    }
    const before = lineUps();
    const result = playGame(before, rng);
    for (const squad of squads) tire(squad, rng);
    endDay({ ...result, before, after: lineUps() });
  }
  const results = days.flatMap(({ game }) => (game ? [game.goals] : []));
  return { teams, days, summary: summarize(results) };
}

/** Everyone who scored, most goals first. */
export function topScorers({ days }: Tournament): { name: string; team: 1 | 2; goals: number }[] {
  const scorers = new Map<string, { name: string; team: 1 | 2; goals: number }>();
  for (const { name, team } of days.flatMap((day) => day.game?.scorers ?? [])) {
    scorers.set(name, { name, team, goals: (scorers.get(name)?.goals ?? 0) + 1 });
  }
  return [...scorers.values()].sort((a, b) => b.goals - a.goals);
}
