// Who meets whom, and in which round.
import { weighted, type Fixture, type League, type WeightedFixture } from '../model/league.js';

/** Every pairing at home and away, in the order of the circle method of round robins. */
function allFixtures(clubs: number): Fixture[] {
  // With an odd number of clubs, whoever would meet the last seat has the round off.
  const turning = clubs % 2 === 0 ? clubs - 1 : clubs;
  const first: Fixture[] = [];
  for (let round = 0; round < turning; round++) {
    for (let table = 0; 2 * table <= turning; table++) {
      const one = (round + table) % turning;
      const other = table === 0 ? turning : (round - table + turning) % turning;
      const isHome = (table === 0 ? round : table) % 2 === 0;
      if (other < clubs)
        first.push(isHome ? { home: one, away: other } : { home: other, away: one });
    }
  }
  return [...first, ...first.map(({ home, away }) => ({ home: away, away: home }))];
}

/** Puts each game in the first round after the last game of both its clubs. */
export function inRounds<Game extends Fixture>(games: readonly Game[]): Game[][] {
  const rounds: Game[][] = [];
  const nextRound = new Map<number, number>();
  for (const game of games) {
    const round = Math.max(nextRound.get(game.home) ?? 0, nextRound.get(game.away) ?? 0);
    (rounds[round] ??= []).push(game);
    nextRound.set(game.home, round + 1).set(game.away, round + 1);
  }
  return rounds;
}

export function roundsLeft(league: League): WeightedFixture[][] {
  const { teams, played } = league;
  const done = new Set(played.map(({ home, away }) => `${home} ${away}`));
  const left = allFixtures(teams.length).filter(({ home, away }) => !done.has(`${home} ${away}`));
  return inRounds(left.map((fixture) => weighted(league, fixture)));
}
