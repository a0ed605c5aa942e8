// The kernel for small cities: 16 random bits pick a whole turn from a table of all possible ones.
import type { SeededRng } from '@oddsmith/rng';
import { Lead } from '../lead.js';
import { centreOf, pointsOf, squaredDistance, type Point } from '../rules.js';
import type { Strategy } from '../settings.js';
import { TOO_CLOSE, type Counts } from './kernel.js';

/** Few enough to stay in the processor's cache, and to reject few draws. */
const MOST_ROWS = 2 ** 14;
/** Random words drawn at a time: two turns each. */
const BATCH = 2048;

export function fitsTable(size: number, strategy: Strategy): boolean {
  return strategy !== 'optimal' && size ** (strategy === 'random' ? 6 : 4) <= MOST_ROWS;
}

/** Every turn, all equally likely, as the points of the Player, the Rival and the Love Interest. */
export function allTurns(size: number, strategy: Strategy): [Point, Point, Point][] {
  const points = pointsOf(size);
  return (strategy === 'random' ? points : [centreOf(size)]).flatMap((player) =>
    points.flatMap((rival) => points.map((love): [Point, Point, Point] => [player, rival, love])),
  );
}

export class TableKernel {
  /** The Player's and then the Rival's squared distance, for each row. */
  private readonly squares: Int32Array;
  private readonly distances: Float64Array;
  private readonly words = new Int32Array(BATCH);
  private readonly halves = new Uint16Array(this.words.buffer);
  private readonly lead = new Lead();

  constructor(
    size: number,
    private readonly turns: number,
    strategy: Strategy,
  ) {
    const pairs = allTurns(size, strategy).flatMap(([player, rival, love]) => [
      squaredDistance(player, love),
      squaredDistance(rival, love),
    ]);
    this.squares = Int32Array.from(pairs);
    this.distances = Float64Array.from(pairs, Math.sqrt);
  }

  play(rng: SeededRng, games: number): Counts {
    const counts = { win: 0, tie: 0, playerScore: 0, rivalScore: 0 };
    for (let left = games; left > 0;) {
      rng.fill(this.words);
      const usable = this.dropRejected();
      const batch = Math.min(left, Math.floor(usable / this.turns));
      this.judge(batch, counts);
      left -= batch;
    }
    return counts;
  }

  /** Lemire's multiply-and-reject, in place: leaves rows of the table, and returns how many. */
  private dropRejected(): number {
    const { halves } = this;
    const rows = this.squares.length >> 1;
    const rejected = 0x10000 % rows;
    let kept = 0;
    for (let i = 0; i < halves.length; i++) {
      const product = Math.imul(halves[i], rows);
      if ((product & 0xffff) >= rejected) halves[kept++] = product >> 16;
    }
    return kept;
  }

  private judge(games: number, counts: Counts): void {
    const { halves, distances, turns } = this;
    let { win, playerScore, rivalScore } = counts;
    for (let game = 0, at = 0; game < games; game++) {
      let player = 0;
      let rival = 0;
      for (const end = at + turns; at < end; at++) {
        const row = halves[at] << 1;
        player += distances[row];
        rival += distances[row + 1];
      }
      playerScore += player;
      rivalScore += rival;
      let lead = rival - player;
      if (Math.abs(lead) < TOO_CLOSE) {
        lead = this.exactSign(at - turns);
        if (lead === 0) counts.tie++;
      }
      win += +(lead > 0);
    }
    Object.assign(counts, { win, playerScore, rivalScore });
  }

  private exactSign(first: number): number {
    const { lead, halves, squares } = this;
    lead.clear();
    for (let at = first; at < first + this.turns; at++)
      lead.add(squares[2 * halves[at]], squares[2 * halves[at] + 1]);
    return lead.sign();
  }
}
