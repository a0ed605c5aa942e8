// One game, step by step. For a person it is played again from the start with each new answer.
import type { SeedSettings } from '@oddsmith/kit';
import { createRng } from '@oddsmith/rng';
import { Dice } from '../chance/dice.js';
import type { Policy } from '../explore/policy.js';
import { Fault } from '../rules/faults.js';
import type { Referee } from '../rules/referee.js';
import type { Outcome, Table } from '../rules/rules.js';
import { Dealer, type Watcher } from './dealer.js';

/** A call to the table, and what it returned. */
export interface Call {
  readonly call: keyof Table;
  readonly who?: string;
  readonly result: unknown;
}

export interface Step {
  readonly calls: readonly Call[];
  /** The state after it, as data and as a line. */
  readonly state: unknown;
  readonly shown: string;
}

export interface Question {
  readonly who: string;
  readonly options: readonly string[];
  /** What the step has drawn so far. */
  readonly calls: readonly Call[];
  /** By option, the chooser's chance of their own outcome. */
  readonly chances?: readonly number[];
}

export interface Played {
  readonly first: Step;
  /** A game that would take more than some megabytes to tell has only its first steps listed. */
  readonly steps: readonly Step[];
  readonly length: number;
  /** Null if the game is waiting for an answer to `question`. */
  readonly outcome: Outcome | null;
  readonly question?: Question;
}

/** About how many characters the listed steps may take. */
const MOST_LISTED = 5e6;
const LEAST_STEP = 100;
const MOST_CALLS = 1e6;
const CHECKED_STEPS = 1000;

export function optionText(option: unknown): string {
  return typeof option === 'string' ? option : (JSON.stringify(option) ?? String(option));
}

class Recorder implements Watcher {
  readonly steps: Step[] = [];
  length = 0;
  question: Question | undefined;
  private calls: Call[] = [];
  private listed = 0;
  private answered = 0;

  constructor(
    private readonly referee: Referee,
    private readonly answers: readonly number[],
  ) {}

  wrap(table: Table): Table {
    const recorded = Object.entries(table).map(([call, draw]) => [
      call,
      (...given: unknown[]): unknown => {
        const result: unknown = draw(...given);
        if (this.calls.length === MOST_CALLS)
          throw new Fault('step has drawn a million times, and has not returned.');
        const copy = typeof result === 'object' ? JSON.parse(JSON.stringify(result)) : result;
        this.calls.push({
          call: call as Call['call'],
          ...(call === 'choose' && { who: String(given[0]) }),
          result: copy,
        });
        return result;
      },
    ]);
    return Object.fromEntries(recorded);
  }

  record(state: unknown): Step {
    const json = JSON.stringify(state);
    this.listed += json.length + LEAST_STEP * (1 + this.calls.length);
    return { calls: this.calls, state: JSON.parse(json), shown: this.referee.show(state) };
  }

  afterStep(state: unknown): void {
    // The rules may have caught what `ask` threw.
    if (this.question) throw this.question;
    if (this.listed < MOST_LISTED) this.steps.push(this.record(state));
    this.length++;
    this.calls = [];
  }

  ask(who: string, options: readonly unknown[], chances?: number[]): number {
    if (options.length === 1) return 0;
    if (this.answered < this.answers.length) return this.answers[this.answered++];
    this.question ??= { who, options: options.map(optionText), calls: this.calls, chances };
    throw this.question;
  }
}

/** `answers` are the places of the options that a person has taken so far. */
export function playOnce(
  referee: Referee,
  { seed, rng, mostSteps }: SeedSettings & { readonly mostSteps: number },
  answers: readonly number[],
  policy?: Policy,
): Played {
  const recorder = new Recorder(referee, answers);
  const dealer = new Dealer(referee, new Dice(createRng(seed, rng)), mostSteps, policy, recorder);
  return referee.run(() => {
    const first = recorder.record(referee.start());
    let outcome: Outcome | null = null;
    try {
      outcome = dealer.playGame(CHECKED_STEPS);
    } catch (error) {
      if (!recorder.question) throw error;
    }
    const { steps, length, question } = recorder;
    return { first, steps, length, outcome, ...(question && { question }) };
  });
}
