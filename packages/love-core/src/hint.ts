// What to tell a Player who asks for a hint.
import { chanceText } from '@oddsmith/rng/figures';
import { Lead } from './lead.js';
import { centreOf, squaredDistance, type Point, type Turn } from './rules.js';
import type { Policy } from './solve/policy.js';
import { advise } from './solve/solve.js';

export interface Hint {
  /** Null once no point is better than another. */
  readonly point: Point | null;
  readonly text: string;
}

/** Who leads at the end (1 the Player, -1 the Rival) if every turn left has these squared distances. */
function signAfter(
  { turns }: Policy,
  played: readonly Turn[],
  player: number,
  rival: number,
): number {
  const lead = new Lead();
  for (const turn of played) {
    lead.add(squaredDistance(turn.player, turn.love), squaredDistance(turn.rival, turn.love));
  }
  for (let turn = played.length; turn < turns; turn++) lead.add(player, rival);
  return lead.sign();
}

export function hintFor(policy: Policy, played: readonly Turn[]): Hint {
  const decided = (result: string): Hint => ({
    point: null,
    text: `The game is decided: ${result}, whatever you pick.`,
  });
  const corner: Point = [policy.size - 1, policy.size - 1];
  const centre = centreOf(policy.size);
  const furthest = squaredDistance([0, 0], corner);
  const atBest = signAfter(policy, played, 0, furthest);
  if (policy.size === 1) return decided('it is a tie');
  if (atBest < 0) return decided('the Rival wins');
  if (signAfter(policy, played, furthest, 0) > 0) return decided('you win');
  if (signAfter(policy, played, squaredDistance(centre, corner), 0) > 0) {
    return {
      point: centre,
      text: `The game is decided: you win, if you keep to ${centre.join(' ')}.`,
    };
  }
  if (atBest === 0) {
    return {
      point: [0, 0],
      text: 'You can no longer win. Only a corner, such as 0 0, can still tie.',
    };
  }
  const { point, win } = advise(policy, played);
  // A grid's chances are good to about a tenth of a percent, and it rounds the tiniest to 0.
  const isExact = policy.stages[1].cells instanceof Float64Array;
  const chance = chanceText(win, isExact ? 2 : 1, Number.EPSILON);
  return {
    point,
    text: `The best point is ${point?.join(' ')}. Your chance of winning from here is ${chance}.`,
  };
}
