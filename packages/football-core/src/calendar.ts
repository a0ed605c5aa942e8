// What the days do to a squad. Resting and tiring allocate nothing, so the simulation runs them as they are.
import { chance, pick, type Rng } from '@oddsmith/rng';
import { CALENDAR, CONDITION } from './constants.js';
import { LIMITS } from './settings.js';
import { SKILLS_OF, type Athlete, type Squad } from './squad.js';
import { type Team, dailyWages } from './team.js';

export function drawRestDays(rng: Rng): number {
  return rng.int(CALENDAR.shortestGap, CALENDAR.longestGap) - 1;
}

function raiseSkill({ position, skills }: Athlete, rng: Rng): void {
  const skill = pick(rng, SKILLS_OF[position]);
  skills[skill] = Math.min(LIMITS.rating, (skills[skill] ?? 0) + 1);
}

/** A rest day: the coach, then the physio. */
export function rest({ players, coach, physio }: Squad, rng: Rng): void {
  if (chance(rng, coach * CONDITION.trainingPerCoachPoint)) raiseSkill(pick(rng, players), rng);
  // Rounding at random keeps health whole while every point of the physio's skill counts.
  const restored = Math.floor(CONDITION.rest + physio * CONDITION.restPerPhysioPoint + rng.float());
  for (const player of players) player.health = Math.min(LIMITS.rating, player.health + restored);
}

/** Every day: the accountant adds all salaries to what the team has `spent`, and returns the new total. */
export function account(team: Team, spent: number): number {
  return spent + dailyWages(team);
}

/** What playing a game costs and, now and then, teaches. */
export function tire({ players }: Squad, rng: Rng): void {
  const { leastLoss, mostLoss, fullEffort, learning } = CONDITION;
  for (const player of players) {
    const effort = Math.min(1, player.health / fullEffort);
    player.health -= Math.round(rng.int(leastLoss, mostLoss) * effort);
    if (chance(rng, learning)) raiseSkill(player, rng);
  }
}
