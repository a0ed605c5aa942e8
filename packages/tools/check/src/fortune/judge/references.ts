// The reference chances that part 2's counts are tested against, if the generator is not known.
import { positionOf, simulationAt, type Rules } from '@oddsmith/fortune-core/internal';
import { createRng } from '@oddsmith/rng';
import { chanceOfCounts, total, type Reference } from '../../statistics.js';
import { FAIR_DICE, type Variant } from './mistakes.js';
import { playSeries } from './series.js';

const REFERENCE_GAMES = 2e6;
const GAMES_FOR_A_MISTAKE = 12_000;
/** A mistake fits the counts if their p-value under that mistake is at least this. */
const FITS = 0.002;

const counted = new Map<Variant | string, number[]>();

function remembered(key: Variant | string, countWins: () => number[]): Reference {
  const wins = counted.get(key) ?? countWins();
  counted.set(key, wins);
  return { chances: wins.map((won) => won / total(wins)), games: total(wins) };
}

/** The correct chances, by simulation, which works for any rules and is faster than the solver. */
export function referenceFor(rules: Rules): Reference {
  return remembered(JSON.stringify(rules), () => {
    const { outcomes, blockSize, runBlock } = simulationAt(
      { ...positionOf({}), rules },
      { seed: 0 },
    );
    const tallies = Array.from({ length: Math.ceil(REFERENCE_GAMES / blockSize) }, (_, block) =>
      runBlock(block, blockSize),
    );
    return outcomes.map((name) => total(tallies.map((tally) => tally[name])));
  });
}

function rollerWith(dice: readonly number[]): () => number {
  const rng = createRng(0, 'xoshiro');
  // Every chance of these dice is a whole number of 9,900ths.
  const totals = Uint8Array.from(
    dice.flatMap((chance, roll) => Array<number>(Math.round(9900 * chance)).fill(roll)),
  );
  return () => totals[rng.int(0, totals.length - 1)];
}

/** The mistakes among `variants` that could well give these wins, the best fit first. */
export function mistakesFitting(wins: readonly number[], variants: readonly Variant[]): Variant[] {
  const fits = variants.flatMap((variant) => {
    const { mistake, dice = FAIR_DICE, missesField, staysWithNone } = variant;
    // A missed field changes the chances too little to detect, and a total of 0 has no rule.
    if (!mistake || missesField || dice[0] > 0 || staysWithNone === 'for good') return [];
    const reference = remembered(variant, () =>
      playSeries(variant, GAMES_FOR_A_MISTAKE, rollerWith(dice)),
    );
    return { variant, chance: chanceOfCounts(wins, reference) };
  });
  return fits
    .filter(({ chance }) => chance >= FITS)
    .sort((a, b) => b.chance - a.chance)
    .map(({ variant }) => variant);
}
