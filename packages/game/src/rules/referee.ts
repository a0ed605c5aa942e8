// Calls a game's own functions for one set of settings, and checks what they return.
import { canonicalJson, InputError, listed, quote } from '@oddsmith/kit';
import { isOutcome } from '../chance/table.js';
import { explain, Fault, shown, type Places } from './faults.js';
import { guarded, watchdog, numberOf, COUNTER } from './guard.js';
import type { Outcome, Rules, SettingValue, Table } from './rules.js';
import { checkStarts, deepFreeze } from './state.js';
import type { Strategies } from './strategies.js';

/** The settings that every game of one's own has. */
export interface Common {
  readonly strategy: string;
  readonly start?: unknown;
}

const START = numberOf('start');
const STEP = numberOf('step');
const OUTCOME = numberOf('outcome');

function looksLike(state: unknown, returned: object): boolean {
  if (returned === state || Array.isArray(returned) !== Array.isArray(state)) return false;
  const isPart = Object.values(state as object).includes(returned);
  return !isPart && Object.keys(returned).some((key) => key in (state as object));
}

export class Referee {
  /** The state that the game's code is working on, for a message if that goes wrong. */
  state: unknown;
  private readonly values: Readonly<Record<string, SettingValue>>;
  private readonly startJson: string | undefined;
  private readonly counters = watchdog.counters;

  constructor(
    readonly rules: Rules,
    readonly places: Places,
    settings: Common,
    readonly strategies: Strategies,
  ) {
    const given = settings as unknown as Record<string, SettingValue>;
    const keys = Object.keys(rules.settings ?? {});
    this.values = deepFreeze(
      structuredClone(Object.fromEntries(keys.map((key) => [key, given[key]]))),
    );
    this.startJson = JSON.stringify(settings.start);
  }

  /** Runs work that calls the game's code. Whatever goes wrong in it becomes an InputError. */
  run<T>(work: () => T): T {
    try {
      return guarded(work);
    } catch (error) {
      throw explain(error, this.places, this.state);
    }
  }

  /** Checks `start` and the names in `--strategy`, and returns the outcomes that the game lists. */
  open(): Outcome[] {
    checkStarts(this.start(), this.start());
    const { outcomes = [] } = this.rules;
    this.counters[COUNTER.member] = numberOf('outcomes');
    const list = typeof outcomes === 'function' ? outcomes(this.values) : outcomes;
    if (!Array.isArray(list) || !list.every(isOutcome)) {
      throw new Fault(
        `outcomes must be a list of text or numbers, not ${shown(list)}.`,
        'outcomes',
      );
    }
    return [...new Set(list)];
  }

  /** Refuses a name in `--strategy` that is none of the choosers met, and no listed outcome either. */
  checkNamed(choosers: Iterable<string>, outcomes: readonly Outcome[]): void {
    const known = [...new Set([...choosers, ...outcomes.map(String)])];
    const stranger = [...this.strategies.named.keys()].find((who) => !known.includes(who));
    if (stranger === undefined) return;
    const choice =
      known.length > 0
        ? `It can name ${listed(known.slice(0, 12), 'or')}.`
        : 'Nobody chooses in this game.';
    const text = `names ${quote(stranger)}, who is no chooser. ${choice}`;
    throw new InputError([{ setting: 'strategy', subject: '--strategy', text, follows: true }]);
  }

  start(): unknown {
    this.counters[COUNTER.calls]++;
    this.counters[COUNTER.member] = START;
    return this.startJson === undefined
      ? this.rules.start(this.values)
      : JSON.parse(this.startJson);
  }

  step(state: unknown, table: Table): void {
    this.counters[COUNTER.calls]++;
    this.counters[COUNTER.member] = STEP;
    const returned = this.rules.step(state, table, this.values);
    if (typeof returned === 'object' && returned !== null) this.checkReturned(state, returned);
  }

  /** Undefined while the game goes on. */
  outcomeOf(state: unknown): Outcome | undefined {
    this.counters[COUNTER.member] = OUTCOME;
    const outcome = this.rules.outcome(state, this.values);
    if (outcome === undefined || outcome === null) return undefined;
    if (isOutcome(outcome)) return outcome;
    throw new Fault(
      `outcome must return text or a number, or undefined while the game goes on, not ${shown(outcome)}.`,
      'outcome',
    );
  }

  strategyOf(who: string): string {
    return this.strategies.named.get(who) ?? this.strategies.others;
  }

  /** The place of the option that one of the game's own strategies takes. */
  decide(strategy: string, options: readonly unknown[]): number {
    const chosen = this.rules.strategies?.[strategy](this.state, options as never[], this.values);
    const place = options.indexOf(chosen);
    if (place >= 0) return place;
    // An option that is a list or an object may have been made again.
    const alike =
      typeof chosen === 'object' ? options.map(canonicalJson).indexOf(canonicalJson(chosen)) : -1;
    if (alike >= 0) return alike;
    throw new Fault(
      `The strategy ${strategy} returned ${shown(chosen)}, which is not one of the options ${shown(options)}.`,
      'strategies',
    );
  }

  show(state: unknown): string {
    this.counters[COUNTER.member] = numberOf('show');
    return this.rules.show ? String(this.rules.show(state)) : JSON.stringify(state);
  }

  private checkReturned(state: unknown, returned: object): void {
    if (returned instanceof Promise) {
      returned.catch(() => {});
      throw new Fault('step cannot be async: it must make its move at once.', 'step');
    }
    if (looksLike(state, returned)) {
      throw new Fault(
        'step returned a new state. It must change the state that it is given, in place, and return nothing.',
        'step',
      );
    }
  }
}
