// Finds the branches of a step by running it again and again, with each answer to its draws.
//
// A path is the answers of one run. A run repeats the path that it is given, and where that ends,
// takes the first answer to each further draw and adds it to the path.
import type { Answers } from '../chance/table.js';
import { Fault } from '../rules/faults.js';
import type { Referee } from '../rules/referee.js';
import { AT_RANDOM, OPTIMAL } from '../rules/strategies.js';

/** A step with more draws and choices than this, or a draw with more answers, is not followed. */
const LONGEST_PATH = 2000;
const MOST_ANSWERS = 1e7;
/** A short path is followed however unlikely it is. */
const SHORTEST_CUT = 4;

export class TooWide extends Error {}

/** Thrown through the step to end a run that has become too unlikely. */
export const CUT_SHORT = new Error('This run was too unlikely to follow.');

/** One draw or choice of a path. */
export class Fork {
  count = 0;
  /** Each answer's chance, or null if they are all alike. */
  chances: ArrayLike<number> | null = null;
  /** The optimal chooser who decides here, if it is not luck. */
  chooser: string | null = null;
  /** How many roundings went into each chance. */
  roundings = 0;

  chanceOf(answer: number): number {
    if (this.chooser !== null) return 1;
    return this.chances ? this.chances[answer] : 1 / this.count;
  }
}

/** The chance of each total of some dice, from the least. */
function totalsOf(count: number, sides: number): Float64Array {
  if (count * count * sides * sides > 200 * MOST_ANSWERS && count > 1) throw new TooWide();
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(chances.length + sides - 1);
    for (let total = 0; total < chances.length; total++) {
      for (let face = 0; face < sides; face++) next[total + face] += chances[total] / sides;
    }
    chances = next;
  }
  return chances;
}

export class Path implements Answers {
  readonly answers = new Int32Array(LONGEST_PATH);
  readonly forks = Array.from({ length: LONGEST_PATH }, () => new Fork());
  length = 0;
  /** Whether the latest run was ended as too unlikely. */
  isCut = false;
  /** Everyone who has chosen, by any strategy. */
  readonly choosers = new Set<string>();
  /** While this is set, a choice that is the first thing in a step is a fork, whatever its strategy. */
  opensFirstChoice = false;
  firstChoice: { who: string; options: unknown[] } | undefined;
  private depth = 0;
  private chanceSoFar = 1;
  private latestChooser: string | undefined;
  private readonly totals = new Map<number, Float64Array>();
  private latestDice = { count: -1, sides: -1, chances: new Float64Array(0) as Float64Array };

  constructor(
    private readonly referee: Referee,
    /** A path less likely than this is cut. */
    private readonly negligible: number,
  ) {}

  beginRun(): void {
    this.depth = 0;
    this.chanceSoFar = 1;
    this.isCut = false;
  }

  endRun(): void {
    if (this.depth < this.length) this.refuseUnsteady();
  }

  evenly(count: number): number {
    return this.answer(count, null, null, 1);
  }

  total(count: number, sides: number): number {
    if (count === 1) return this.evenly(sides);
    if (this.latestDice.count !== count || this.latestDice.sides !== sides) {
      const key = sides * 2 ** 20 + count;
      const chances = this.totals.get(key) ?? totalsOf(count, sides);
      this.totals.set(key, chances);
      this.latestDice = { count, sides, chances };
    }
    const { chances } = this.latestDice;
    return this.answer(chances.length, chances, null, count * sides);
  }

  chance(p: number): number {
    return this.answer(2, this.isNew() ? [p, 1 - p] : null, null, 1);
  }

  weighted(weights: readonly number[], sum: number): number {
    const chances = this.isNew() ? weights.map((weight) => weight / sum) : null;
    return this.answer(weights.length, chances, null, weights.length);
  }

  choice(who: string, options: readonly unknown[]): number {
    if (who !== this.latestChooser) this.choosers.add(who);
    this.latestChooser = who;
    const strategy = this.referee.strategyOf(who);
    if (this.opensFirstChoice && this.depth === 0) {
      this.firstChoice ??= { who, options: JSON.parse(JSON.stringify(options)) };
      return this.answer(options.length, null, who, 0);
    }
    if (strategy === OPTIMAL) return this.answer(options.length, null, who, 0);
    return strategy === AT_RANDOM
      ? this.evenly(options.length)
      : this.referee.decide(strategy, options);
  }

  refuseUnsteady(): never {
    throw new Fault(
      'step did two different things from one state with the same draws. Keep all that changes in the state, and not in variables outside it.',
      'step',
    );
  }

  private isNew(): boolean {
    return this.depth === this.length;
  }

  private answer(
    count: number,
    chances: Fork['chances'],
    chooser: string | null,
    roundings: number,
  ): number {
    if (this.isNew()) this.addFork(count, chances, chooser, roundings);
    const fork = this.forks[this.depth];
    if (fork.count !== count) this.refuseUnsteady();
    const answer = this.answers[this.depth++];
    this.chanceSoFar *= fork.chanceOf(answer);
    return answer;
  }

  private addFork(
    count: number,
    chances: Fork['chances'],
    chooser: string | null,
    roundings: number,
  ): void {
    if (this.isCut || (this.chanceSoFar < this.negligible && this.length >= SHORTEST_CUT)) {
      this.isCut = true;
      throw CUT_SHORT;
    }
    if (this.length === LONGEST_PATH || count > MOST_ANSWERS) throw new TooWide();
    const fork = this.forks[this.length];
    fork.count = count;
    fork.chances = chances;
    fork.chooser = chooser;
    fork.roundings = roundings;
    let first = 0;
    while (fork.chanceOf(first) === 0) first++;
    this.answers[this.length++] = first;
  }
}
