// The table that rules draw from. It checks each call, and asks a source for the answer.
import { Fault, shown } from '../rules/faults.js';
import type { Outcome, Table } from '../rules/rules.js';

const MOST_SIDES = 2 ** 32;
const MOST_DICE = 1e6;

/** Every answer is a whole number from 0: the place of a face, a total, an item or an option. */
export interface Answers {
  evenly(count: number): number;
  /** The total of the dice, less the least that it can be. */
  total(count: number, sides: number): number;
  /** 0 with probability `p`, and else 1. */
  chance(p: number): number;
  weighted(weights: readonly number[], sum: number): number;
  choice(who: string, options: readonly unknown[]): number;
}

function refuse(call: string, needs: string, given: unknown): never {
  throw new Fault(`${call} needs ${needs}, not ${shown(given)}.`);
}

function isCount(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function checkList(call: string, list: readonly unknown[], what: string): void {
  if (!Array.isArray(list)) refuse(call, `a list of ${what}`, list);
  if (list.length === 0) throw new Fault(`${call} was given an empty list of ${what}.`);
}

function weightOf(pair: readonly [unknown, number]): number {
  if (!Array.isArray(pair) || pair.length !== 2)
    refuse('weighted', 'pairs of [item, weight]', pair);
  if (!Number.isFinite(pair[1]) || pair[1] < 0) refuse('weighted', 'weights of 0 or more', pair[1]);
  return pair[1];
}

export function isOutcome(value: unknown): value is Outcome {
  return typeof value === 'string' || Number.isFinite(value);
}

export function tableFor(answers: Answers): Table {
  return {
    die(sides) {
      if (!isCount(sides, 1, MOST_SIDES))
        refuse('die', 'a whole number of sides, from 1 to 2^32', sides);
      return 1 + answers.evenly(sides);
    },
    dice(count, sides = 6) {
      if (!isCount(count, 0, MOST_DICE))
        refuse('dice', 'a whole number of dice, from 0 to a million', count);
      if (!isCount(sides, 1, MOST_SIDES))
        refuse('dice', 'a whole number of sides, from 1 to 2^32', sides);
      return count + answers.total(count, sides);
    },
    chance(p) {
      if (typeof p !== 'number' || !(p >= 0 && p <= 1))
        refuse('chance', 'a probability from 0 to 1', p);
      return answers.chance(p) === 0;
    },
    pick(list) {
      checkList('pick', list, 'items');
      return list[answers.evenly(list.length)];
    },
    weighted(list) {
      checkList('weighted', list, '[item, weight] pairs');
      const weights = list.map(weightOf);
      const sum = weights.reduce((total, weight) => total + weight);
      if (!(sum > 0 && sum < Infinity)) refuse('weighted', 'a weight above 0', weights);
      return list[answers.weighted(weights, sum)][0];
    },
    choose(who, options) {
      if (!isOutcome(who))
        refuse('choose', 'first the chooser, as the outcome that they want', who);
      checkList('choose', options, 'options');
      return options[answers.choice(String(who), options)];
    },
  };
}
