// `die` and `dice`. The answer is the face or the total, less the least that it can be.
import { isCount, ListingCache, possible, refuse, TooWide } from './draw.js';
import type { Draw, Listing } from './draw.js';

const MOST_SIDES = 2 ** 32;
const MOST_DICE = 1e6;
/** Products that the chances of one total may take: a few seconds' worth. */
const MOST_WORK = 4e9;

export function checkSides(name: string, sides: number): void {
  if (!isCount(sides, 1, MOST_SIDES))
    refuse(name, 'a whole number of sides, from 1 to 2^32', sides);
}

export function checkDice(name: string, count: number): void {
  if (!isCount(count, 0, MOST_DICE))
    refuse(name, 'a whole number of dice, from 0 to a million', count);
}

export const DIE: Draw<'die'> = {
  sampled: (sampler) => (sides) => {
    checkSides('die', sides);
    const answer = sampler.dice.below(sides);
    sampler.trail?.push(answer);
    return 1 + answer;
  },
  listed: (lister) => (sides) => {
    checkSides('die', sides);
    return 1 + lister.evenly('die', sides);
  },
};

function listTotals(count: number, sides: number): Listing {
  if (count > 1 && (count * sides) ** 2 > MOST_WORK)
    throw new TooWide('Roll fewer dice at once, or dice with fewer sides.');
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(chances.length + sides - 1);
    for (let total = 0; total < chances.length; total++) {
      for (let face = 0; face < sides; face++) next[total + face] += chances[total] / sides;
    }
    chances = next;
  }
  return { count: chances.length, chances: chances.map(possible), roundings: count * sides };
}

export const DICE: Draw<'dice'> = {
  sampled(sampler) {
    // Most games roll the same dice every time, which need be checked only once.
    const checked = { count: 1, sides: 1 };
    return (count, sides = 6) => {
      if (count !== checked.count || sides !== checked.sides) {
        checkDice('dice', count);
        checkSides('dice', sides);
        checked.count = count;
        checked.sides = sides;
      }
      const { dice } = sampler;
      let answer = 0;
      for (let die = 0; die < count; die++) answer += dice.below(sides);
      sampler.trail?.push(answer);
      return count + answer;
    };
  },
  listed(lister) {
    const cache = new ListingCache();
    const listingOf = (count: number, sides: number): Listing =>
      cache.get(sides * (MOST_DICE + 1) + count, () => listTotals(count, sides));
    return (count, sides = 6) => {
      checkDice('dice', count);
      checkSides('dice', sides);
      if (count === 1) return 1 + lister.evenly('dice', sides);
      return count + lister.among('dice', lister.known() ?? listingOf(count, sides));
    };
  },
};
