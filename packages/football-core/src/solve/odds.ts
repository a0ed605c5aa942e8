import { ANY_GOAL, MINUTES, rowOf, TEAM1_GOAL, type Chain } from '../rules.js';

/** Leads less likely than this are not followed, and are too few to show in a result. */
const NEGLIGIBLE = 1e-16;

/** Win, draw and loss for team1. They depend on the lead alone, which is far less work than the score. */
export function oddsOf({ limits }: Chain): [win: number, draw: number, loss: number] {
  const level = MINUTES + 1;
  let chances = new Float64Array(2 * level + 1);
  let [low, high] = [level, level];
  chances[level] = 1;
  for (let minute = 1; minute <= MINUTES; minute++) {
    const next = new Float64Array(chances.length);
    for (let at = low; at <= high; at++) {
      const row = rowOf(minute, at - level);
      next[at + 1] += chances[at] * limits[row + TEAM1_GOAL];
      next[at - 1] += chances[at] * (limits[row + ANY_GOAL] - limits[row + TEAM1_GOAL]);
      next[at] += chances[at] * (1 - limits[row + ANY_GOAL]);
    }
    if (next[low - 1] > NEGLIGIBLE) low--;
    if (next[high + 1] > NEGLIGIBLE) high++;
    chances = next;
  }
  const sum = (from: number, to?: number): number =>
    chances.subarray(from, to).reduce((a, b) => a + b);
  return [sum(level + 1), chances[level], sum(0, level)];
}
