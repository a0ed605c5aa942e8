// What the days do to a squad. `play` and `simulate` both run `runCalendar`, and a league calls
// `rest` and `tire`, so a rule that is written in those two functions holds everywhere.
import { chance, pick, type Rng } from '@oddsmith/rng';
import { CALENDAR, CONDITION } from './constants.js';
import { LIMITS, type Pair, type Settings } from './settings.js';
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

/** What a report and a simulation each keep of a tournament. A recorder changes no player. */
export interface Recorder<P extends Athlete> {
  playGame(squads: Pair<Squad<P>>, rng: Rng): void;
  endDay?(squads: Pair<Squad<P>>): void;
  /** A recorder that will use the starting squads again gives copies of them here. */
  squadsToWearDown?(start: Pair<Squad<P>>): Pair<Squad<P>>;
}

/**
 * Goes through the days of a tournament. Day 1's game is played by `start` as it is given, which is
 * the game that `solve` answers for.
 */
export function runCalendar<P extends Athlete>(
  start: Pair<Squad<P>>,
  { games }: Required<Settings>,
  rng: Rng,
  recorder: Recorder<P>,
): void {
  let squads = start;
  for (let game = 1; game <= games; game++) {
    recorder.playGame(squads, rng);
    const isLast = game === games;
    // Nothing after the last game can change a result, so only a report needs it.
    if (isLast && !recorder.endDay) return;
    if (game === 1) squads = recorder.squadsToWearDown?.(start) ?? start;
    for (const squad of squads) tire(squad, rng);
    recorder.endDay?.(squads);
    for (let left = isLast ? 0 : drawRestDays(rng); left > 0; left--) {
      for (const squad of squads) rest(squad, rng);
      recorder.endDay?.(squads);
    }
  }
}
