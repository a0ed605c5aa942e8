// Tests whether the totals rolled in part 1 come from two fair dice.
import { TOTALS } from '@oddsmith/fortune-core/internal';
import { logRatio, logRatioToAny } from '../../statistics.js';
import { FAIR_DICE, WRONG_DICE } from './mistakes.js';

/** This test's false positive rate. Part 2's test gets the rest of the budget of 1 in 10,000. */
const FALSE_ALARMS = 5e-5;
/** The weights of the alternative hypotheses: each of `WRONG_DICE`, and then any other bias. */
const WEIGHTS = [0.55, 0.05, 0.3, 0.1];

export interface DiceVerdict {
  readonly isWrong: boolean;
  readonly mistake?: string;
  readonly text: string;
  /** The mistakes that the rolls clearly rule out. */
  readonly ruledOut: readonly (string | undefined)[];
}

/**
 * A weighted mean of likelihood ratios has a mean of 1 for fair dice, so by Markov's inequality it
 * reaches k no more than once in k times, however many rolls there are.
 */
export function judgeDice(rolls: readonly number[]): DiceVerdict {
  const counts = FAIR_DICE.map((_, total) => rolls.filter((roll) => roll === total).length);
  const ofTotals = (all: readonly number[]): number[] => TOTALS.map((total) => all[total]);
  const isImpossible = rolls.some((roll) => !TOTALS.includes(roll));
  const ratios = WRONG_DICE.map(({ dice = [] }) => {
    const canRoll = rolls.every((roll) => dice[roll] > 0);
    return canRoll && isImpossible
      ? Infinity
      : canRoll
        ? logRatio(counts, dice, FAIR_DICE)
        : -Infinity;
  });
  const all = [...ratios, logRatioToAny(ofTotals(counts), ofTotals(FAIR_DICE))];
  const evidence = all.reduce((sum, ratio, i) => sum + WEIGHTS[i] * Math.exp(ratio), 0);
  const seen = TOTALS.map((total) => `${total}: ${counts[total]}`).join(', ');
  const [rare, middle] = [2, 7].map((total) => Math.round(rolls.length * FAIR_DICE[total]));
  return {
    isWrong: isImpossible || evidence >= 1 / FALSE_ALARMS,
    mistake: WRONG_DICE[all.indexOf(Math.max(...all))]?.mistake,
    text: `The ${rolls.length} totals are not those of two fair dice, which give about ${middle} sevens and ${rare} each of 2 and 12. The counts are ${seen}.`,
    ruledOut: WRONG_DICE.filter((_, i) => ratios[i] < -5).map(({ mistake }) => mistake),
  };
}
