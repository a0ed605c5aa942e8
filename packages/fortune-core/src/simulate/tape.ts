// The dice of a block that runs in lanes: the very rolls that assembly/parts/dice.ts makes with SIMD.
import { restoreRng, type SeededRng } from '@oddsmith/rng';
import { TOTAL_OF_BYTE } from './bytes.js';

export const LANES = 16;
const PAGE_BYTES = 240 * LANES;
/** A lane starts each game at a multiple of 8 steps. */
const GROUP_BYTES = 8 * LANES;

/** Every word of four generators, the first word of each coming first. */
export function laneSeeds(rng: SeededRng): number[] {
  return Array.from({ length: 16 }, () => rng.next());
}

/** Each lane's number of games is fixed beforehand: stopping at a total would favour short games. */
export function laneQuotas(games: number): number[] {
  return Array.from({ length: LANES }, (_, lane) => Math.ceil((games - lane) / LANES));
}

/** Rows of 16 totals, one for each lane, written as far as any lane has read. */
export class Tape {
  private totals = new Uint8Array(PAGE_BYTES);
  private generators: SeededRng[] = [];
  private written = 0;
  private at = 0;

  load(seeds: readonly number[]): void {
    this.generators = [0, 1, 2, 3].map((first) =>
      restoreRng({
        name: 'xoshiro',
        seed: '',
        words: seeds.filter((_, word) => word % 4 === first),
      }),
    );
    this.written = 0;
  }

  startLane(lane: number): void {
    this.at = lane;
  }

  startGame(): void {
    const lane = this.at % LANES;
    this.at = Math.ceil((this.at - lane) / GROUP_BYTES) * GROUP_BYTES + lane;
  }

  roll(): number {
    if (this.at >= this.written) this.writePage();
    const total = this.totals[this.at];
    this.at += LANES;
    return total;
  }

  private writePage(): void {
    const end = this.written + PAGE_BYTES;
    if (end > this.totals.length) {
      const longer = new Uint8Array(2 * this.totals.length);
      longer.set(this.totals);
      this.totals = longer;
    }
    this.totals.fill(0, this.written, end);
    const again: number[] = [];
    for (let row = this.written; row < end; row += LANES) if (!this.drawRow(row)) again.push(row);
    for (const row of again) if (!this.drawRow(row)) again.push(row);
    this.written = end;
  }

  /** Draws 16 bytes for the row's gaps, and says whether none is left. */
  private drawRow(row: number): boolean {
    const { totals } = this;
    let full = true;
    let at = row;
    for (const generator of this.generators) {
      const word = generator.next();
      for (let shift = 0; shift < 32; shift += 8, at++) {
        totals[at] ||= TOTAL_OF_BYTE[(word >>> shift) & 255];
        if (totals[at] === 0) full = false;
      }
    }
    return full;
  }
}
