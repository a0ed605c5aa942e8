import { scaledRoot, wholeFactor } from './roots.js';

/**
 * The Rival's score less the Player's, held exactly as whole multiples of square-free roots.
 * Those roots are linearly independent, so the lead is 0 only if every multiple is.
 */
export class Lead {
  private readonly radicals: number[] = [];
  private readonly multiples: number[] = [];

  clear(): void {
    this.multiples.fill(0);
  }

  /** Adds a turn, given as the squares of its two distances. */
  add(playerSquare: number, rivalSquare: number): void {
    this.addRoot(rivalSquare, 1);
    this.addRoot(playerSquare, -1);
  }

  /** 1 if the Player is ahead, -1 if the Rival is, 0 if they are level. */
  sign(): number {
    let slack = 0;
    for (const multiple of this.multiples) slack += Math.abs(multiple);
    if (slack === 0) return 0;
    // Each root is short by less than one unit, so a sum past the slack has the true sign.
    for (let bits = 32n; ; bits *= 2n) {
      let sum = 0n;
      for (let i = 0; i < this.radicals.length; i++) {
        sum += BigInt(this.multiples[i]) * scaledRoot(this.radicals[i], bits);
      }
      if (sum > slack) return 1;
      if (sum < -slack) return -1;
    }
  }

  private addRoot(square: number, sign: number): void {
    if (square === 0) return;
    const whole = wholeFactor(square);
    const radical = square / (whole * whole);
    let index = this.radicals.indexOf(radical);
    if (index < 0) {
      index = this.radicals.push(radical) - 1;
      this.multiples.push(0);
    }
    this.multiples[index] += sign * whole;
  }
}
