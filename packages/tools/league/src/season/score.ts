import {
  ANY_GOAL,
  MINUTES,
  rowOf,
  STEADY_UNTIL,
  TEAM1_GOAL,
} from '@oddsmith/football-core/internal';
import type { Chain, Pair } from '@oddsmith/football-core/internal';
import type { Rng } from '@oddsmith/rng';

/** Samples a final score from the chain. One random number gives the wait until the next goal. */
export function drawScore({ limits }: Chain, rng: Rng): Pair<number> {
  const goals: [number, number] = [0, 0];
  for (let minute = 0; minute < MINUTES;) {
    const row = rowOf(minute + 1, goals[0] - goals[1]);
    const anyGoal = limits[row + ANY_GOAL];
    const whistle = STEADY_UNTIL[minute];
    const luck = rng.float();
    let goalless = 1;
    while (minute < whistle && goalless > luck) {
      goalless *= 1 - anyGoal;
      minute++;
    }
    if (goalless <= luck) goals[rng.float() * anyGoal < limits[row + TEAM1_GOAL] ? 0 : 1]++;
  }
  return goals;
}
