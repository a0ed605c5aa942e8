// Plays games with a generator. `play` and `simulate` both use it.
import { withCommas } from '@oddsmith/rng/figures';
import type { Dice } from '../chance/dice.js';
import { tableFor, type Answers } from '../chance/table.js';
import { Guide, type Policy } from '../explore/policy.js';
import { Fault } from '../rules/faults.js';
import type { Referee } from '../rules/referee.js';
import type { Outcome, Table } from '../rules/rules.js';
import { checkState } from '../rules/state.js';
import { AT_RANDOM, HUMAN, OPTIMAL } from '../rules/strategies.js';

export interface Watcher {
  /** A table that passes each call on to `table`. */
  wrap(table: Table): Table;
  afterStep(state: unknown): void;
  /** The place of a person's option. `chances` are those of their winning, by option, if known. */
  ask(who: string, options: readonly unknown[], chances?: number[]): number;
}

export class Dealer implements Answers {
  /** The steps of the latest game. */
  steps = 0;
  readonly choosers = new Set<string>();
  private readonly table: Table;
  private readonly guide: Guide | undefined;
  private latestChooser: string | undefined;

  constructor(
    private readonly referee: Referee,
    public dice: Dice,
    private readonly mostSteps: number,
    policy?: Policy,
    private readonly watcher?: Watcher,
  ) {
    this.table = watcher ? watcher.wrap(tableFor(this)) : tableFor(this);
    this.guide = policy && new Guide(policy);
  }

  /** The state is checked at the end, and after each of the first `checkedSteps`. */
  playGame(checkedSteps: number): Outcome {
    const { referee, table, guide, watcher, mostSteps } = this;
    const state = referee.start();
    referee.state = state;
    let steps = 0;
    let outcome = referee.outcomeOf(state);
    while (outcome === undefined) {
      if (steps === mostSteps) this.refuseEndless(state);
      guide?.beginStep(state);
      referee.step(state, table);
      if (++steps <= checkedSteps) checkState(state, 'step');
      watcher?.afterStep(state);
      outcome = referee.outcomeOf(state);
    }
    checkState(state, 'step');
    this.steps = steps;
    return outcome;
  }

  evenly(count: number): number {
    return this.noted(this.dice.below(count));
  }

  total(count: number, sides: number): number {
    let total = 0;
    for (let die = 0; die < count; die++) total += this.dice.below(sides);
    return this.noted(total);
  }

  chance(p: number): number {
    return this.noted(this.dice.rng.float() < p ? 0 : 1);
  }

  weighted(weights: readonly number[], sum: number): number {
    let left = this.dice.rng.float() * sum;
    const place = weights.findIndex((weight) => (left -= weight) < 0);
    // Rounding can carry `left` past the last weight.
    return this.noted(place >= 0 ? place : weights.findLastIndex((weight) => weight > 0));
  }

  choice(who: string, options: readonly unknown[]): number {
    if (who !== this.latestChooser) this.choosers.add(who);
    this.latestChooser = who;
    const strategy = this.referee.strategyOf(who);
    if (strategy === AT_RANDOM) return this.evenly(options.length);
    if (strategy === OPTIMAL) return this.noted(this.guide?.best() ?? 0);
    if (strategy === HUMAN)
      return this.noted(this.watcher?.ask(who, options, this.guide?.chances(who)) ?? 0);
    return this.referee.decide(strategy, options);
  }

  private noted(answer: number): number {
    this.guide?.answers.push(answer);
    return answer;
  }

  private refuseEndless(state: unknown): never {
    checkState(state, 'step');
    throw new Fault(
      `A game has not ended after ${withCommas(this.mostSteps)} steps. If it can be that long, raise --most-steps. If not, see what outcome returns.`,
      'outcome',
    );
  }
}
