import type { Day, Pair, Player, Tournament } from '@oddsmith/football-core';
import { summarize } from '@oddsmith/football-core/game';

/** A tournament as it stands at the end of a day, with nothing of what is to come. */
export function soFar({ teams, days }: Tournament, today: number): Tournament {
  const past = days.slice(0, today);
  return {
    teams,
    days: past,
    summary: summarize(past.flatMap(({ game }) => (game ? [game.goals] : []))),
  };
}

/** The players at the end of the last of `days`. */
export function lineUpsAfter(days: readonly Day[]): Pair<Player[]> {
  const lastGame = days.findLastIndex((day) => day.game);
  const lineUps = structuredClone(days[lastGame].game?.after) as Pair<Player[]>;
  for (const { rest = [] } of days.slice(lastGame + 1)) {
    rest.forEach(({ trained, health }, team) => {
      lineUps[team].forEach((player, i) => (player.health = health[i]));
      if (trained) lineUps[team][trained.player].skills[trained.skill] = trained.rating;
    });
  }
  return lineUps;
}
