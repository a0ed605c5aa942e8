// The kernel for small cities: 16 random bits pick a whole turn from a table of all possible ones.
import type { SeededRng } from '@oddsmith/rng';
import { Lead } from '../lead.js';
import { centreOf, pointsOf, squaredDistance, type Point } from '../rules.js';
import type { Strategy } from '../settings.js';
import { scalarBatch, simdBatch, type Batch } from './batch.js';
import { TOO_CLOSE, type Counts } from './kernel.js';

/** Few enough to stay in the processor's cache, and to reject few draws. */
const MOST_ROWS = 2 ** 14;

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
  readonly engine: 'simd' | 'scalar';
  /** The Player's and then the Rival's squared distance, for each row. */
  private readonly squares: Int32Array;
  private readonly batch: Batch;
  private readonly lead = new Lead();

  constructor(
    size: number,
    private readonly turns: number,
    strategy: Strategy,
    engine: 'auto' | 'scalar',
  ) {
    const squares = allTurns(size, strategy).flatMap(([player, rival, love]) => [
      squaredDistance(player, love),
      squaredDistance(rival, love),
    ]);
    const distances = Float64Array.from(squares, Math.sqrt);
    const simd = engine === 'auto' ? simdBatch(distances) : null;
    this.squares = Int32Array.from(squares);
    this.batch = simd ?? scalarBatch(distances);
    this.engine = simd ? 'simd' : 'scalar';
  }

  play(rng: SeededRng, games: number): Counts {
    const { batch, turns } = this;
    const { sums, close } = batch;
    let [win, tie] = [0, 0];
    batch.use(rng);
    sums.fill(0);
    for (let left = games; left > 0;) {
      const drawn = Math.min(left, Math.floor(batch.draw(this.squares.length / 2) / turns));
      batch.judge(drawn, turns, TOO_CLOSE);
      for (let i = 0; i < sums[3]; i++) {
        const sign = this.exactSign(close[i] * turns);
        win += Number(sign > 0);
        tie += Number(sign === 0);
      }
      left -= drawn;
    }
    return { win: win + sums[0], tie, playerScore: sums[1], rivalScore: sums[2] };
  }

  private exactSign(first: number): number {
    const { lead, squares } = this;
    const { rows } = this.batch;
    lead.clear();
    for (let at = first; at < first + this.turns; at++)
      lead.add(squares[2 * rows[at]], squares[2 * rows[at] + 1]);
    return lead.sign();
  }
}
