// Generates the fixtures needed for every pair of clubs to meet a given number of times.
import { mention, quote, refuseSetting, say } from '@oddsmith/kit';
import type { Fixture } from '../model/league.js';
import { groupedBy } from './entries.js';

/**
 * The games to add to `listed` so that every pair meets `meetings` times. The club that has hosted
 * less is the host. An odd game out is neutral, so that names and row order give no advantage.
 */
export function missingGames(
  clubs: readonly string[],
  listed: readonly Fixture[],
  meetings: number,
): Fixture[] {
  const byHost = groupedBy(listed, ({ home, away }) => `${home} ${away}`);
  const hosted = (home: number, away: number): number => byHost.get(`${home} ${away}`)?.length ?? 0;
  const missing: Fixture[] = [];
  for (let one = 0; one < clubs.length; one++) {
    for (let other = one + 1; other < clubs.length; other++) {
      const count = hosted(one, other) + hosted(other, one);
      if (count > meetings)
        throw refuseSetting(
          'meetings',
          say`${quote(clubs[one])} and ${quote(clubs[other])} meet ${count} times in the file, which is more than ${mention('meetings', String(meetings))} allows.`,
        );
      let lead = hosted(one, other) - hosted(other, one);
      for (let left = meetings - count; left > 0; left--) {
        const [home, away] = lead > 0 ? [other, one] : [one, other];
        missing.push({ home, away, isNeutral: lead === 0 && left === 1 });
        lead += lead > 0 ? -1 : 1;
      }
    }
  }
  return missing;
}

/** A whole season in rounds, by the circle method of round robins. Grounds swap from leg to leg. */
export function roundRobin(clubs: number, meetings: number): Fixture[] {
  // With an odd number of clubs, whoever would meet the last seat has the round off.
  const turning = clubs % 2 === 0 ? clubs - 1 : clubs;
  const games: Fixture[] = [];
  for (let leg = 0; leg < meetings; leg++) {
    for (let turn = 0; turn < turning; turn++) {
      for (let table = 0; 2 * table <= turning; table++) {
        const one = (turn + table) % turning;
        const other = table === 0 ? turning : (turn - table + turning) % turning;
        const [home, away] =
          ((table === 0 ? turn : table) + leg) % 2 === 0 ? [one, other] : [other, one];
        if (other < clubs) games.push({ home, away, round: leg * turning + turn + 1 });
      }
    }
  }
  return games;
}
