// The rules that the kernels and the solver are tuned for. They are tried against the rules themselves,
// so that a change to those is declined, and never silently played as something else.
import { pointsOf, scoreTurn, winnerOf, type Point, type Turn } from './rules.js';

/** Every two points of a city of this size are tried as a turn: alone, and before another. */
const TRIED_SIZE = 4;
const ROUNDING = 1e-9;

let isKnownTuned = false;

function straightLine([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

function playsAlike(turns: readonly Turn[]): boolean {
  let lead = 0;
  for (const { player, rival, love, playerDistance, rivalDistance } of turns) {
    const [ours, theirs] = [straightLine(player, love), straightLine(rival, love)];
    if (Math.abs(ours - playerDistance) + Math.abs(theirs - rivalDistance) > ROUNDING) return false;
    lead += theirs - ours;
  }
  const leader = lead > 0 ? 'player' : 'rival';
  return winnerOf(turns) === (Math.abs(lead) < ROUNDING ? 'tie' : leader);
}

export function requireTuned(): void {
  if (isKnownTuned) return;
  const points = pointsOf(TRIED_SIZE);
  const turns = points.flatMap((player) => points.map((rival) => scoreTurn(player, rival, [1, 0])));
  isKnownTuned = turns.every(
    (turn, i) => playsAlike([turn]) && playsAlike([turn, turns[(7 * i) % turns.length]]),
  );
  if (isKnownTuned) return;
  throw new Error(
    'simulate and solve are tuned for straight-line distances, with the lower total winning and equal ones a tie. The rules differ from that, so only play follows them.',
  );
}
