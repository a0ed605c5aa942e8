// The random numbers of one game: a whole number for each minute, all drawn before the kick-off.
import { fillUniform, type Rng } from '@oddsmith/rng';
import { MINUTES } from './rules.js';

/**
 * A draw has 30 bits, so that it can be compared with a limit by subtracting 32-bit integers. This
 * rounds each chance of a minute by less than one in a billion.
 */
const BITS = 30;
const DRAWS = 2 ** BITS;

export class Luck {
  private readonly words = new Int32Array(MINUTES);

  redraw(rng: Rng): this {
    fillUniform(rng, this.words);
    return this;
  }

  /** The draw for the next minute, after `played` minutes. */
  drawAfter(played: number): number {
    return this.words[played] >>> (32 - BITS);
  }
}

/** A draw as a number from 0 up to 1. */
export function fractionOf(draw: number): number {
  return draw / DRAWS;
}

/** The least draw whose fraction is not below `chance`. */
export function limitOf(chance: number): number {
  return Math.ceil(chance * DRAWS) | 0;
}

/** 1 if the draw is below the limit, and otherwise 0. It takes the sign bit, to avoid a branch. */
export function countIfBelow(draw: number, limit: number): number {
  return (draw - limit) >>> 31;
}
