// `pool`: dice without an order. The answer is the ranks of the dice that are kept, from the lowest.
// A rank is the place of a face among the die's different faces, from the lowest.
import type { Keep } from '../rules/rules.js';
import { checkDice, checkSides } from './die.js';
import { isCount, ListingCache, MOST_BRANCHES, possible, refuse, TooWide } from './draw.js';
import type { Draw, Listing } from './draw.js';

type Die = number | readonly number[];

/** The ranks of all answers together. */
const MOST_RANKS = 1.5e8;
const KEEPS = '{ highest: k } or { lowest: k } for what to keep, with a whole k from 0';

interface PoolListing extends Listing {
  readonly parts: NonNullable<Listing['parts']>;
  /** By rank. */
  readonly faces: readonly number[];
}

/** Checks the arguments, and returns how many dice are kept. Of too few dice, all are. */
function keptOf(count: number, die: Die, keep?: Keep): number {
  checkDice('pool', count);
  if (!Array.isArray(die)) checkSides('pool', die as number);
  else if (die.length === 0 || !Array.from(die).every(Number.isFinite))
    refuse('pool', 'a number of sides, or a list of faces that are numbers', die);
  if (keep === undefined) return count;
  const kept = keep?.highest ?? keep?.lowest ?? NaN;
  if (!isCount(kept, 0, Infinity) || Object.keys(keep).length > 1) refuse('pool', KEEPS, keep);
  return Math.min(kept, count);
}

function facesOf(die: Die): number[] {
  if (typeof die === 'number') return Array.from({ length: die }, (_, rank) => rank + 1);
  return [...new Set(die)].sort((a, b) => a - b);
}

/** The chance of each number of hits in `count` tries, with odds of `hits` to `misses`. */
function binomial(count: number, hits: number, misses: number): Float64Array {
  const weights = new Float64Array(count + 1);
  // From the likeliest number outwards, so that only the far ends can underflow.
  const mode = Math.min(count, Math.floor(((count + 1) * hits) / (hits + misses)));
  weights[mode] = 1;
  for (let k = mode; k < count; k++)
    weights[k + 1] = weights[k] * (((count - k) * hits) / ((k + 1) * misses));
  for (let k = mode; k > 0; k--)
    weights[k - 1] = weights[k] * ((k * misses) / ((count - k + 1) * hits));
  const sum = weights.reduce((total, weight) => total + weight);
  return weights.map((weight) => weight / sum);
}

/** The number of ways to have `kept` dice without an order. */
function answerCount(faces: number, kept: number): number {
  let ways = 1;
  for (let i = 1; i <= kept && ways <= MOST_BRANCHES; i++) ways = (ways * (faces - 1 + i)) / i;
  return ways;
}

/** Goes through the faces from the end that is kept, and asks how many of the dice left show each. */
function listPool(count: number, die: Die, kept: number, isFromTop: boolean): PoolListing {
  const faceCount = typeof die === 'number' ? die : new Set(die).size;
  const answers = answerCount(faceCount, kept);
  if (answers > MOST_BRANCHES || answers * kept > MOST_RANKS)
    throw new TooWide('Keep fewer dice of the pool, or use dice where only the total counts.');
  const faces = kept === 0 ? [] : facesOf(die);
  const rankAt = (turn: number): number => (isFromTop ? faceCount - 1 - turn : turn);
  const sidesAt = (turn: number): number =>
    typeof die === 'number' ? 1 : die.filter((face) => face === faces[rankAt(turn)]).length;
  const chances = new Float64Array(answers).fill(1);
  const numbers = new Int32Array(answers * kept);
  const ranks = new Int32Array(kept);
  let listed = 0;

  const list = (firstTurn: number, firstSides: number, placed: number, before: number): void => {
    let sidesLeft = firstSides;
    let chance = before;
    const wanted = kept - placed;
    for (let turn = firstTurn; turn < faceCount; turn++) {
      const sides = sidesAt(turn);
      sidesLeft -= sides;
      const shown = binomial(count - placed, sides, sidesLeft);
      for (let dice = 1; dice <= wanted; dice++) {
        ranks[isFromTop ? wanted - dice : placed + dice - 1] = rankAt(turn);
        if (dice < wanted) list(turn + 1, sidesLeft, placed + dice, chance * shown[dice]);
      }
      const atLeastWanted = shown.subarray(wanted).reduce((total, one) => total + one);
      numbers.set(ranks, listed * kept);
      chances[listed++] = possible(chance * atLeastWanted);
      chance *= shown[0];
    }
  };
  if (kept > 0) list(0, typeof die === 'number' ? die : die.length, 0, 1);
  const roundings = faces.length * (4 * count + 3);
  return { count: answers, chances, roundings, parts: { width: kept, numbers }, faces };
}

export const POOL: Draw<'pool'> = {
  sampled: (sampler) => (count, die, keep) => {
    const kept = keptOf(count, die, keep);
    const { dice, trail } = sampler;
    const rolled: number[] = [];
    for (let i = 0; i < count; i++)
      rolled.push(typeof die === 'number' ? 1 + dice.below(die) : die[dice.below(die.length)]);
    rolled.sort((a, b) => a - b);
    const first = keep?.highest === undefined ? 0 : count - kept;
    const faces = rolled.slice(first, first + kept);
    const rankOf = (face: number): number =>
      typeof die === 'number' ? face - 1 : facesOf(die).indexOf(face);
    if (trail) for (const face of faces) trail.push(rankOf(face));
    return faces;
  },
  listed(lister) {
    const cache = new ListingCache();
    const listingOf = (count: number, die: Die, keep?: Keep): Listing => {
      const kept = keptOf(count, die, keep);
      const isFromTop = keep?.highest !== undefined;
      const key = `${count} ${typeof die} ${die} ${kept} ${isFromTop}`;
      return cache.get(key, () => listPool(count, die, kept, isFromTop));
    };
    return (count, die, keep) => {
      const listing = (lister.known() ?? listingOf(count, die, keep)) as PoolListing;
      const answer = lister.among('pool', listing);
      const { width, numbers } = listing.parts;
      const faces: number[] = [];
      for (let i = answer * width; faces.length < width; i++) faces.push(listing.faces[numbers[i]]);
      return faces;
    };
  },
};
