import { LengthCounter, type Summarizer, type Running } from '@oddsmith/kit';
import type { Tally } from '@oddsmith/montecarlo';
import { blockStreams, createRng } from '@oddsmith/rng';
import { Dice } from '../chance/dice.js';
import type { Policy } from '../explore/policy.js';
import { byRow, rowOrder, sumOf } from '../rules/outcomes.js';
import type { Referee } from '../rules/referee.js';
import type { Outcome } from '../rules/rules.js';
import { Dealer } from './dealer.js';

const MODEL = 1;
const BLOCK_SIZE = 2048;
/** Steps of each block's first game after which the state is checked. Every game's last state is too. */
const CHECKED_STEPS = 200;
/** A tally has each outcome after one of these signs, which keep numbers, text and other counts apart. */
const [NUMBER, TEXT] = ['#', '='];

export interface OwnSummary {
  readonly means: { readonly steps: number; readonly outcome?: number };
}

function outcomesIn(tally: Tally): [Outcome, number][] {
  return Object.entries(tally)
    .filter(([name]) => name[0] === NUMBER || name[0] === TEXT)
    .map(([name, count]) => [name[0] === NUMBER ? Number(name.slice(1)) : name.slice(1), count]);
}

export function summarizerFor(listed: readonly Outcome[]): Summarizer<OwnSummary> {
  return {
    model: MODEL,
    blockSize: BLOCK_SIZE,
    outcomes: listed.map(String),
    counts(tally) {
      const met = outcomesIn(tally);
      const counts = byRow(met);
      const names = rowOrder(
        listed,
        met.map(([outcome]) => outcome),
      );
      return names.map((name) => ({ name, count: counts.get(name) ?? 0 }));
    },
    summarize(tally, trials) {
      const sum = sumOf(outcomesIn(tally));
      return {
        means: { steps: tally.steps / trials, ...(sum !== undefined && { outcome: sum / trials }) },
      };
    },
  };
}

export function blockRunner(
  referee: Referee,
  settings: Running & { readonly mostSteps: number },
  policy?: Policy,
): (block: number, trials: number) => Tally {
  const streamOf = blockStreams(settings.seed, settings.rng);
  const dealer = new Dealer(referee, new Dice(createRng(0)), settings.mostSteps, policy);
  const lengths = settings.lengths ? new LengthCounter() : undefined;
  // Each thread has its own copy of the rules, whose shared parts must be frozen there too.
  referee.run(() => referee.open());
  return (block, trials) => {
    const counts = new Map<Outcome, number>();
    let steps = 0;
    dealer.dice = new Dice(streamOf(block));
    referee.run(() => {
      for (let game = 0; game < trials; game++) {
        const outcome = dealer.playGame(game === 0 ? CHECKED_STEPS : 0);
        counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
        steps += dealer.steps;
        lengths?.add(dealer.steps);
      }
    });
    const named = [...counts].map(([outcome, count]) => [
      (typeof outcome === 'number' ? NUMBER : TEXT) + outcome,
      count,
    ]);
    return { ...Object.fromEntries(named), steps, ...lengths?.take() };
  };
}
